# A SameGame bot that takes the rarest colour: recreo simulate samegame -p 'exec:python3 bot.py'
import json
import sys

for message in map(json.loads, sys.stdin):
    if message["type"] == "turn":
        board, actions = message["view"]["board"], message["actions"]
        tiles = "".join(board)
        rarest = min(actions, key=lambda it: tiles.count(board[it["row"]][it["column"]]))
        print(json.dumps(rarest), flush=True)
