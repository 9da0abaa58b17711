"""A bot in another language: arcade gostop sim --bots "normal,normal,cmd:python3 examples/own_bot.py"

It reads one question per line and writes one answer per line. docs/bots.md lists the fields.
"""

import json
import random
import sys


def choose(question):
    legal = question["legal"]
    if "stop" in legal:
        return "stop"
    # Seeding from the question keeps a seeded run repeatable.
    return random.Random(question["random"]).choice(legal)


for line in sys.stdin:
    print(json.dumps({"action": choose(json.loads(line))}), flush=True)
