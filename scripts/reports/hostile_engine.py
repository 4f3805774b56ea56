"""An engine with hostile text in its name and version, and as the error of any `fail()`."""

import json
import sys

HOSTILE = (
    "\"'></title></pre><img src=x onerror=alert(1)>]]>& \\# SKIP # TODO\x1b[31m\r"
    "\nBail out!\nok 9\n  ...\n1..1\uffff"
)
SHOWN = (
    "\"'></title></pre><img src=x onerror=alert(1)>]]>& \\# SKIP # TODO\\u{1b}[31m\\r"
    r"\nBail out!\nok 9\n  ...\n1..1\u{ffff}"
)

if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        reply = {"id": request["id"]}
        if request["op"] == "hello":
            reply |= {"protocol": 1, "name": HOSTILE, "version": HOSTILE}
            reply |= {"profiles": ["signal"], "level": "core"}
        elif request.get("source") == "fail()":
            print(HOSTILE, file=sys.stderr, flush=True)
            reply |= {"error": HOSTILE, "traceback": HOSTILE}
        print(json.dumps(reply), flush=True)
