"""Starting, stopping, forks, interruptions, and dealers that go away."""

import contextlib
import os
import select
import signal
import subprocess
import sys
from contextlib import closing

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from feltwire import BlackjackEnv, BlackjackVectorEnv, DealerError, _link


def process_of(env):
    return env._games._stream.link._process


def test_its_own_server_stops_on_close():
    with BlackjackEnv() as env:
        process = process_of(env)
        assert process.poll() is None
    assert process.poll() is not None


def test_its_own_server_outlives_ctrl_c_but_not_a_killed_parent(tmp_path):
    script = """
import os, signal, subprocess, sys, feltwire
start = subprocess.Popen
subprocess.Popen = lambda *args, **more: start(*args, **more, pass_fds=[int(sys.argv[1])])
env = feltwire.BlackjackEnv()
signal.signal(signal.SIGINT, signal.SIG_IGN)
os.killpg(0, signal.SIGINT)
for _ in range(200):
    env.reset()
os.kill(os.getpid(), signal.SIGKILL)
"""
    watch, held = os.pipe()  # it reads as ended once no process holds it
    command = [sys.executable, "-c", script, str(held)]
    ended = subprocess.run(command, cwd=tmp_path, pass_fds=[held], start_new_session=True, timeout=120)
    os.close(held)
    assert ended.returncode == -signal.SIGKILL
    with os.fdopen(watch) as file:
        assert select.select([file], [], [], 60)[0]
    assert not list(tmp_path.iterdir())


def test_with_no_program_to_start_it_tries_the_usual_address(monkeypatch, own_dealer):
    process, address = own_dealer
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(_link, "DEFAULT_SERVER", address)
    BlackjackEnv().close()
    process.kill()
    process.wait()
    with pytest.raises(DealerError, match=f"no `feltwire` on PATH.*{address}"):
        BlackjackEnv()


def test_async_workers_start_while_an_environment_is_open(either_way):
    with BlackjackEnv() as env:
        env.reset(seed=4)
        with closing(gymnasium.make_vec("feltwire/Blackjack-v0", 2, "async", {"context": "fork"})) as envs:
            envs.reset_async(seed=3)
            observations, _ = envs.reset_wait(timeout=120)
        env.step(0)
        assert observations[1].tolist() == env.reset(seed=4)[0].tolist()


def test_reset_works_after_ctrl_c_in_step(either_way):
    stand = np.zeros(64, np.int64)
    former = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with closing(BlackjackVectorEnv(64)) as envs:
        want = envs.reset(seed=1)[0], envs.step(stand)[1]
        try:
            for attempt in range(13):
                with contextlib.suppress(KeyboardInterrupt):
                    signal.setitimer(signal.ITIMER_REAL, 0.002 + attempt / 3000)
                    for _ in range(10**6):
                        envs.step(stand)
                np.testing.assert_equal((envs.reset(seed=1)[0], envs.step(stand)[1]), want)
        finally:
            signal.signal(signal.SIGALRM, former)


def test_a_frozen_dealer_is_noticed_in_the_stated_time(monkeypatch, own_dealer):
    process, address = own_dealer
    with BlackjackEnv(server=address) as env:
        env.reset()
        process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, process.pid, os.WSTOPPED)
        with monkeypatch.context() as patch:
            patch.setattr(_link, "ANSWER_SECONDS", 0.1)
            with pytest.raises(DealerError, match=rf"{address} has not answered in 0\.1 s"):
                env.step(0)
        process.send_signal(signal.SIGCONT)
        with pytest.raises(ResetNeeded, match="lost"):
            env.step(0)
        env.reset(options={"cards": [10, 10, 9, 7]})
        assert env.step(0)[1] == 1


def test_a_silent_child_is_noticed_too(monkeypatch):
    monkeypatch.setattr(_link, "ANSWER_SECONDS", 0.1)
    with closing(_link.Child("it", ["sleep", "600"])) as child, pytest.raises(DealerError, match="has not answered"):
        child.exchange(b"")


def test_a_lost_server_is_an_error(own_dealer):
    process, address = own_dealer
    with BlackjackEnv(server=address) as remote, BlackjackEnv() as local:
        for env, server, name in (remote, process, address), (local, process_of(local), "feltwire gym"):
            server.kill()
            server.wait()
            with pytest.raises(DealerError, match=name):
                env.reset()
        assert local.reset()[0] in local.observation_space
    with pytest.raises(DealerError, match="feltwire serve"):
        BlackjackEnv(server=address)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(b"hello", "at most 1048576 bytes"), (b"\2\0\0\0a", "ends within"), (b"\1\0\0\0\xff", "no Train")],
)
def test_gym_explains_input_that_is_no_request(given, cause):
    ended = subprocess.run(["feltwire", "gym"], input=given, capture_output=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (1, b"")
    assert cause in ended.stderr.decode()
