"""Gymnasium environments for Feltwire's blackjack, Ladder and Summit, and a client for apps.

The gRPC stubs are in feltwire.dealer.v1, feltwire.ledger.v1 and feltwire.train.v1.
"""

import gymnasium

from feltwire._app import App, bet, move
from feltwire._blackjack import Action, BlackjackEnv, BlackjackVectorEnv, Field, Question, VariantField
from feltwire._env import FACES
from feltwire._error import DealerError
from feltwire._runs import LadderAction, LadderEnv, LadderVectorEnv, SummitAction, SummitEnv, SummitVectorEnv
from feltwire.blackjack.v1.blackjack_pb2 import Rules
from feltwire.ladder.v1.ladder_pb2 import Rules as LadderRules
from feltwire.summit.v1.summit_pb2 import Rules as SummitRules

__all__ = [
    "FACES",
    "Action",
    "App",
    "BlackjackEnv",
    "BlackjackVectorEnv",
    "DealerError",
    "Field",
    "LadderAction",
    "LadderEnv",
    "LadderRules",
    "LadderVectorEnv",
    "Question",
    "Rules",
    "SummitAction",
    "SummitEnv",
    "SummitRules",
    "SummitVectorEnv",
    "VariantField",
    "bet",
    "move",
]

for _game in ("Blackjack", "Ladder", "Summit"):
    gymnasium.register(
        f"feltwire/{_game}-v0", entry_point=f"feltwire:{_game}Env", vector_entry_point=f"feltwire:{_game}VectorEnv"
    )
