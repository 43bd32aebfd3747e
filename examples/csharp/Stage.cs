// The engine plays itself on a stage with holes. It thinks a little in each frame, and the discs
// turn one by one. In Unity, Start, Update and Dispose would be a script's Start, Update and
// OnDestroy; in Godot, _Ready, _Process and _ExitTree.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Reversi;

sealed class Stage : IDisposable
{
    const int Width = 9, Height = 7;
    const string Layout =
        "=-------=" +
        "------=--" +
        "---------" +
        "-=-------" +
        "-------=-" +
        "--=------" +
        "=-------=";
    const string Discs = "-XO"; // For Nobody, Black and White.

    IntPtr game, engine;
    Error error;
    bool isThinking;
    char mover;
    char[] screen;
    readonly Queue<int> toTurn = new Queue<int>();

    bool IsOver => toTurn.Count == 0 && reversi_game_turn(game) == Nobody;

    void Start()
    {
        var variant = new Variant {
            StructSize = Marshal.SizeOf<Variant>(), Width = Width, Height = Height,
            Blocked = new byte[MaxSquares]
        };
        for (int square = 0; square < Layout.Length; ++square)
            variant.Blocked[square] = (byte)(Layout[square] == '=' ? 1 : 0);
        var options = new EngineOptions {
            StructSize = Marshal.SizeOf<EngineOptions>(), Level = LevelHard, Seed = 7, Edges = 60
        };
        Check(reversi_game_create_variant(ref variant, out game, ref error), ref error);
        Check(reversi_engine_create(ref options, out engine, ref error), ref error);
        Check(reversi_engine_prepare_for(engine, game, ref error), ref error);
        screen = Cells();
    }

    void Update()
    {
        if (toTurn.Count > 0)
            screen[toTurn.Dequeue()] = mover;
        else if (!IsOver)
            Think();
    }

    public void Dispose()
    {
        reversi_engine_destroy(engine);
        reversi_game_destroy(game);
        engine = game = IntPtr.Zero;
    }

    void Think()
    {
        if (!isThinking)
            Check(reversi_engine_begin(engine, game, IntPtr.Zero, 1, ref error), ref error);
        var best = new Result { StructSize = Marshal.SizeOf<Result>() };
        int count;
        Check(reversi_engine_think(engine, 2000, ref best, 1, out count, ref error), ref error);
        isThinking = count == 0;
        if (!isThinking)
            Play(best.Move);
    }

    // A click on a square would call this too.
    void Play(int square)
    {
        Check(reversi_game_play(game, square, ref error), ref error);
        screen[square] = mover = Discs[reversi_game_at(game, square)];
        var flips = new int[MaxSquares];
        int count;
        Check(reversi_game_flipped(game, LastDisc, flips, null, MaxSquares, out count, ref error),
              ref error);
        foreach (int flip in flips.Take(count))
            toTurn.Enqueue(flip);
    }

    char Cell(int square) =>
        reversi_game_is_blocked(game, square) != 0 ? '=' : Discs[reversi_game_at(game, square)];

    char[] Cells() => Enumerable.Range(0, Width * Height).Select(Cell).ToArray();

    static int Main()
    {
        using (var stage = new Stage())
        {
            stage.Start();
            int frames = 0;
            for (; !stage.IsOver; ++frames)
                stage.Update();

            char[] shown = stage.screen;
            int lead = reversi_game_margin(stage.game, ScoringDiscs);
            for (int row = 0; row < Height; ++row)
                Console.WriteLine(new string(shown, row * Width, Width));
            Console.WriteLine($"Black's lead is {lead}, after {frames} frames");

            // The screen saw only the moves and their flips.
            if (shown.SequenceEqual(stage.Cells()) &&
                shown.Select(c => c == '=').SequenceEqual(Layout.Select(c => c == '=')) &&
                shown.Count(c => c == 'X') - shown.Count(c => c == 'O') == lead)
                return 0;
            Console.Error.WriteLine("The screen differs from the game");
            return 1;
        }
    }
}
