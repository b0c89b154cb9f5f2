import re
import socket
import subprocess

import pytest

from feltwire import BlackjackEnv, DealerError


@pytest.fixture
def join_string(tmp_path):
    command = ["feltwire", "serve", "--share", "--listen", "127.0.0.1:0", "--invite", "a b@c", "--data", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process.stdout.readline()
        finally:
            process.kill()


def test_a_join_string_is_all_that_is_needed(join_string):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        for server in (join_string, join_string.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},")):
            with BlackjackEnv(server=server) as env:
                env.reset(options={"cards": [10, 10, 9, 7]})
                assert env.step(0)[1] == 1


def test_a_wrong_join_string_is_explained_without_its_invite(join_string):
    address = join_string.strip().rpartition("/")[0]
    with pytest.raises(DealerError, match="not the one in the join string") as refused:
        BlackjackEnv(server=f"{address}/{'A' * 43}")
    assert "a+b" not in str(refused.value)
    with pytest.raises(ValueError, match="cut short"):
        BlackjackEnv(server=join_string[:-5])
    with pytest.raises(DealerError, match="invite"):
        BlackjackEnv(server=re.sub("//.*@", "//", join_string))
