"""Check that an installed command has all that it needs: python -m tests.support.installed PATH/TO/mins-tutor"""

import re
import sys
import tempfile
from pathlib import Path

from tests.support.server import Server


def check(server):
    for path in ("/", "/chat/launch", "/admin/login/", "/tutor/docs"):
        page = server.call("GET", path)
        assert page.status == 200, (path, page.status)
        files = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', page.text)
        assert any(file.endswith(".css") for file in files), path
        assert [file for file in files if server.call("GET", file).status != 200] == []
    assert server.say("ana", "-8").json["metadata"]["category"] == "wrong_operation"
    assert server.say("ana", "what is a negative number?").json["metadata"]["intent"] == "concept_question"
    assert server.say("ana", "creo que es dos", language="es").json["metadata"]["category"] == "correct"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), command=sys.argv[1], PYTHONPATH="") as running:
        check(running)
