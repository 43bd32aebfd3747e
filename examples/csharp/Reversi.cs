// What Stage.cs calls of reversi/c/reversi.h.
using System;
using System.Runtime.InteropServices;

static class Reversi
{
    // On iOS, link the static library and name "__Internal".
    const string Library = "reversi";
    const CallingConvention Cdecl = CallingConvention.Cdecl;

    public const int MaxSquares = 256, LastDisc = -1;
    public const int Nobody = 0, Black = 1, White = 2;
    public const int ScoringDiscs = 0, LevelHard = 3;

    [StructLayout(LayoutKind.Sequential)]
    public struct Error
    {
        public int Status, Line, Column;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 500)] public string Message;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Variant
    {
        public int StructSize, Width, Height, Shape, Goal, Start, Handicap;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = MaxSquares)] public byte[] Blocked;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct EngineOptions
    {
        public int StructSize, Level, Scoring, Threads;
        public ulong Seed, Memory;
        public long Variety;
        public int Greed, Edges;
        public long Carelessness;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Result
    {
        public int StructSize, Move, Kind, Score, Depth, Stopped;
        public ulong Nodes;
        public long FromBook;
    }

    public static void Check(int status, ref Error error)
    {
        if (status != 0)
            throw new InvalidOperationException(error.Message);
    }

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_create_variant(
        ref Variant variant, out IntPtr game, ref Error error);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void reversi_game_destroy(IntPtr game);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_turn(IntPtr game);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_at(IntPtr game, int square);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_is_blocked(IntPtr game, int square);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_margin(IntPtr game, int scoring);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_play(IntPtr game, int square, ref Error error);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_game_flipped(
        IntPtr game, int ply, [Out] int[] squares, [Out] int[] steps, int capacity, out int count,
        ref Error error);

    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_engine_create(
        ref EngineOptions options, out IntPtr engine, ref Error error);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern void reversi_engine_destroy(IntPtr engine);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_engine_prepare_for(
        IntPtr engine, IntPtr game, ref Error error);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_engine_begin(
        IntPtr engine, IntPtr game, IntPtr limits, int count, ref Error error);
    [DllImport(Library, CallingConvention = Cdecl)]
    public static extern int reversi_engine_think(
        IntPtr engine, long microseconds, ref Result result, int capacity, out int count,
        ref Error error);
}
