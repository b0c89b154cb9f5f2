import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest
from conftest import serving

from feltwire import App, DealerError, bet
from feltwire.dealer.v1 import reason_pb2 as reasons
from feltwire.dealer.v1.act_pb2 import ActRequest, ActResponse
from feltwire.dealer.v1.command_pb2 import Command, Leave


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    data = tmp_path_factory.mktemp("app")
    with serving(data) as (_, address):

        def token(name):
            return subprocess.check_output(["feltwire", "admin", "app", name, "--data", data], text=True)

        yield address, token


@pytest.fixture
def app(served, request):
    address, token = served
    with App(token(request.node.name[-30:]), address) as app:
        yield app


def test_chips_move_once_for_each_key(app):
    ann, bo = app.ensure_player("1", "Ann").id, app.ensure_player("2", "Bo").id
    cursor = app.list_changes().cursor
    assert [app.grant(bo, 250_00, "daily").repeated for _ in range(2)] == [False, True]
    assert [app.charge(ann, 1_00, "hat").balance_cents for _ in range(2)] == [999_00, 999_00]
    assert [(row.user_id, row.balance_cents) for row in app.list_players()] == [("2", 1250_00), ("1", 999_00)]
    assert [row.name for row in app.list_players(1, by_winnings=True)] == ["Ann"]
    changes = app.list_changes(cursor).changes
    assert [(change.key, change.amount_cents) for change in changes] == [("daily", 250_00), ("hat", -1_00)]
    assert "#link?token=" in app.create_sign_in_link(ann)


def test_an_error_has_its_reason_and_its_field(app):
    ann = app.ensure_player("1", "Ann").id
    for call, reason, field in [
        (lambda: app.grant(ann, -1, "key"), reasons.REASON_BAD_REQUEST, "amount_cents"),
        (lambda: app.grant(ann, 1, ""), reasons.REASON_BAD_REQUEST, "key"),
        (lambda: app.charge(ann, 1001_00, "key"), reasons.REASON_INSUFFICIENT_CHIPS, ""),
    ]:
        with pytest.raises(DealerError) as raised:
            call()
        assert (raised.value.reason, raised.value.field, raised.value.offline) == (reason, field, False)
    assert app.list_players()[0].balance_cents == 1000_00


def test_a_retried_act_has_the_same_client_id_and_a_higher_attempt():
    joins = []

    def fail_twice(request, context):
        joins.append(request.join)
        if len(joins) % 3:
            context.abort(grpc.StatusCode.UNAVAILABLE, "away")
        return ActResponse()

    handler = grpc.unary_unary_rpc_method_handler(fail_twice, ActRequest.FromString, ActResponse.SerializeToString)
    service = grpc.method_handlers_generic_handler("feltwire.dealer.v1.DealerService", {"Act": handler})
    server = grpc.server(ThreadPoolExecutor(1), [service])
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        with App("token", address) as app:
            app.act("ann", bet(1, 10_00))
            assert [(join.client_id, join.attempt) for join in joins] == [(joins[0].client_id, n) for n in (1, 2, 3)]
            assert joins[0].client_id
            with pytest.raises(DealerError) as raised:
                app.act("ann", Command(leave=Leave()))  # It quotes no turn, so it is not repeated.
            assert raised.value.offline
            assert len(joins) == 4
    finally:
        server.stop(None).wait()


def test_the_guide(served, monkeypatch):
    address, token = served
    guide = (Path(__file__).parents[3] / "docs" / "integration.md").read_text()
    program = re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1].replace("127.0.0.1:2121", address)
    monkeypatch.setenv("FELTWIRE_APP_TOKEN", token("guide"))
    first, second = (subprocess.check_output([sys.executable, "-c", program], text=True) for _ in range(2))
    assert re.search(r"\nbonus paid\nAnn \d+", first)
    assert re.search(r"\nbonus already claimed\nAnn \d+", second)
