# The tool accepts every command, flag and named value of release 1.0.0, and every unit.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/run.cmake)

# accepts(COMMAND... [QUICK flag...] FLAGS flag...)
# Runs the command once for each of FLAGS, which are written `--flag` or `--flag=one|another`.
# The QUICK flags keep the runs short. Each is left out when it is the flag being tried.
function(accepts)
    cmake_parse_arguments(arg "" "" "QUICK;FLAGS" ${ARGN})
    foreach(flag IN LISTS arg_FLAGS)
        string(REGEX REPLACE "[=|]" ";" values ${flag})
        list(POP_FRONT values name)
        set(quick ${arg_QUICK})
        list(FILTER quick EXCLUDE REGEX "^${name}=")
        if(NOT flag MATCHES "=")
            run(0 ${arg_UNPARSED_ARGUMENTS} ${quick} ${name})
        endif()
        foreach(value IN LISTS values)
            run(0 ${arg_UNPARSED_ARGUMENTS} ${quick} ${name} ${value})
        endforeach()
    endforeach()
endfunction()

file(WRITE ${WORK}/game.txt "f5d6\n")
file(WRITE ${WORK}/open.txt "d4e4\n")
file(WRITE ${WORK}/finished.txt "e6f4e3f6g5d6e7f5c5\n")
file(WRITE ${WORK}/position.txt "OOOOXOO-XOOXXOOO X\n")

set(quick --depth=1 --memory=1MB)
set(help -h --help)
set(start --start=fixed|open)
set(boards ${start} --size=4|6|8|10|6x4|16)
set(machine --threads=1|2 --isa=portable|avx2|avx512)
set(search --depth=2 --nodes=50 --time=1s --seed=7 --memory=2MB --scoring=discs|tournament)
set(searchers --searcher=engine|alpha-beta|negamax|mcts|mcts-trained|random|most-flips)
set(player ${help} ${machine} ${search} ${searchers}
    --level=easy|medium|hard|expert --variety=0.5)

accepts(FLAGS ${help} --version)
run(0 help)
foreach(command IN ITEMS play search solve analyze convert match perft gtp nboard)
    run(0 help ${command})
endforeach()

accepts(play QUICK ${quick} FLAGS ${player} ${boards}
    --color=black|white --two-players --no-hints --load=game.txt --save=saved.txt)
accepts(search QUICK ${quick} --nodes=50 FLAGS ${player} ${boards} --moves=2|all --json)
accepts(gtp QUICK ${quick} FLAGS ${player} ${boards})
accepts(nboard QUICK ${quick} FLAGS ${player} ${start} --size=8)
accepts(perft QUICK --depth=1 FLAGS ${help} ${boards} ${machine}
    --depth=2 --last-only --by-move --board-type=bit|array --json)
accepts(solve position.txt QUICK --memory=1MB FLAGS ${help} ${start} ${machine} ${search}
    --size=4 --shard=1/2 --moves=2|all --json)
accepts(solve finished.txt QUICK --memory=1MB FLAGS ${searchers})
accepts(analyze game.txt QUICK ${quick} --nodes=50 FLAGS ${player} --start=fixed
    --size=8 --to=text|ggf|pgn|sgf|svg -o=short.pgn --output=long.sgf --record=1 --json)
accepts(convert game.txt QUICK --to=saved FLAGS ${help} --start=fixed
    --size=8 --to=transcript|board|obf|ggf|pgn|sgf|svg|saved --record=1)
accepts(analyze open.txt QUICK ${quick} FLAGS --start=open)
accepts(convert open.txt QUICK --to=saved FLAGS --start=open)
accepts(convert game.txt FLAGS -o=short.ggf --output=long.obf)
accepts(match random random QUICK --games=1 FLAGS ${help} ${boards} ${machine} ${search}
    --games=2 --openings=game.txt --opening-moves=2 --save=match.ggf --clock=1m|1m+500ms
    --timeout=5s --verbose --json)

# A position is a transcript or a board string, in any number of words.
foreach(command IN ITEMS play search perft)
    run(0 ${command} f5 d6 --depth 1)
    run(0 ${command} OOOOXOO-XOOXXOOO X --depth 1)
endforeach()
run(0 convert game.txt --to GGF)

accepts(gtp QUICK ${quick} FLAGS --nodes=5k|2M|1G --time=9us|9ms|1.5s|1m|1min|1h
    --memory=512k|512KB|512KiB|1M|1MB|1MiB|0.001G|0.001GB|0.001GiB)

# The kinds and keys of a match's players.
foreach(player IN ITEMS easy medium hard expert engine alpha-beta negamax mcts mcts-trained
        random most-flips)
    run(0 match ${player},nodes=20 random --games 1 --size 6 --memory 1MB)
endforeach()
foreach(player IN ITEMS
        engine,level=easy,depth=1,nodes=50,time=1s,clock=1m,seed=7,memory=1MB,threads=2
        engine:depth=1,variety=0.5,name=A
        "gtp,time=1s,name=A:'${PROGRAM}' gtp --depth 1"
        "gtp,clock=1m:'${PROGRAM}' gtp --depth 1"
        "nboard,depth=1,clock=1m,name=A:'${PROGRAM}' nboard --depth 1")
    run(0 match ${player} random --games 1)
endforeach()
