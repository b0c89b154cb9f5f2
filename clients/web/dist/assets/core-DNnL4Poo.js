const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./account-DEhqV1Aj.css","./boards-YgyUOBTC.css","./Spell-DizXJJWF.css","./drills-BcuPVfAj.css","./history--_Zitspi.css","./league-QUD7oDS7.css","./link-CovKnKH8.css","./lobby-CMmnbNha.css","./Sparks-CAx2TSZ0.css","./match-Bvc3sKiy.css","./match-BcZgETxr.css","./new-y_4EbcNE.css","./queue-BDj6OxA8.css","./replay-BUnm7FdX.css","./record-eghstYEg.css","./stats-C-ULEoMN.css","./Score-aEANTjqw.css","./Daily-BU0rMZOz.css","./summit-6U8cHyC6.css","./blackjack-Bfnrb9ba.css","./ladder-PoAErEq0.css","./summit-DQSLkyGe.css","./Summons-C89gdMwP.css","./Panel-Dx5U-3XT.css"])))=>i.map(i=>d[i]);
import{A,D,E,F as re,I as i,L as a,O as o,R as s,S as c,T as l,_ as e,a as ee,b,f as te,g as t,h as n,i as ne,j,m as r,n as ie,o as ae,p,r as oe,t as g,w as se,x as ce,y,z}from"./libraries-D6A5NzZx.js";function le(e){let t=e<0?-1:1,n=Math.abs(e),r=Math.floor(n/1e3),i=(n-r*1e3)*1e6;return j(te,{seconds:s.parse(r*t),nanos:i===0?0:i*t})}function ue(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var de=250,fe=3e3,pe=e=>Math.min(de*2**e,fe)*(.5+Math.random()),me=e=>new Promise(t=>setTimeout(t,e)),he=n(btoa(`
feltwire/dealer/v1/reason.protofeltwire.dealer.v1*þ\b
Reason
REASON_UNSPECIFIED\0
REASON_BAD_REQUEST
REASON_BAD_TOKEN
REASON_NOT_ALLOWED
\rREASON_BANNED
REASON_INVITE_NEEDED
REASON_LIMIT_REACHED
REASON_UNAVAILABLE\x07
REASON_DRAINING\b
REASON_SLOW_READER	\x1B
REASON_PLAYER_NOT_FOUND

REASON_TABLE_NOT_FOUND\v
REASON_TABLE_DIFFERS\f
REASON_TABLE_FULL\r
REASON_TABLE_CLOSED
REASON_TABLE_MOVED
REASON_TABLE_STOPPED
REASON_BAD_RULES\x1B
REASON_RULES_NOT_STAKED
REASON_ADVICE_OFF
REASON_NOT_JOINED
REASON_ALREADY_JOINED
\vREASON_LEFT
REASON_TAKEN_OVER
REASON_TIMED_OUT
REASON_STALE_TURN
REASON_ILLEGAL_MOVE
REASON_BAD_BET\x1B
REASON_INSUFFICIENT_CHIPS
REASON_NO_REFILL
REASON_BAD_CARD_COUNT
REASON_CARD_NOT_HELD
REASON_NO_DISCARDS 
REASON_EMPTY_SLOT!
REASON_TOO_FEW_COINS"
REASON_NO_ROOM#
\rREASON_LOCKED$
REASON_BAD_CODE%
\fREASON_MUTED&
\rREASON_KICKED'
REASON_MATCH_NOT_FOUND(
REASON_MATCH_DIFFERS)
REASON_MATCH_CLOSED*
REASON_MATCH_WAITING+
REASON_MATCH_OVER,
REASON_REMOVEDF
REASON_NO_BETSG\x1B
REASON_LEAGUE_NOT_FOUND<B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`)),_=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.BAD_REQUEST=1]=`BAD_REQUEST`,e[e.BAD_TOKEN=2]=`BAD_TOKEN`,e[e.NOT_ALLOWED=3]=`NOT_ALLOWED`,e[e.BANNED=4]=`BANNED`,e[e.INVITE_NEEDED=5]=`INVITE_NEEDED`,e[e.LIMIT_REACHED=6]=`LIMIT_REACHED`,e[e.UNAVAILABLE=7]=`UNAVAILABLE`,e[e.DRAINING=8]=`DRAINING`,e[e.SLOW_READER=9]=`SLOW_READER`,e[e.PLAYER_NOT_FOUND=10]=`PLAYER_NOT_FOUND`,e[e.TABLE_NOT_FOUND=11]=`TABLE_NOT_FOUND`,e[e.TABLE_DIFFERS=12]=`TABLE_DIFFERS`,e[e.TABLE_FULL=13]=`TABLE_FULL`,e[e.TABLE_CLOSED=14]=`TABLE_CLOSED`,e[e.TABLE_MOVED=15]=`TABLE_MOVED`,e[e.TABLE_STOPPED=16]=`TABLE_STOPPED`,e[e.BAD_RULES=17]=`BAD_RULES`,e[e.RULES_NOT_STAKED=18]=`RULES_NOT_STAKED`,e[e.ADVICE_OFF=19]=`ADVICE_OFF`,e[e.NOT_JOINED=20]=`NOT_JOINED`,e[e.ALREADY_JOINED=21]=`ALREADY_JOINED`,e[e.LEFT=22]=`LEFT`,e[e.TAKEN_OVER=23]=`TAKEN_OVER`,e[e.TIMED_OUT=24]=`TIMED_OUT`,e[e.STALE_TURN=25]=`STALE_TURN`,e[e.ILLEGAL_MOVE=26]=`ILLEGAL_MOVE`,e[e.BAD_BET=27]=`BAD_BET`,e[e.INSUFFICIENT_CHIPS=28]=`INSUFFICIENT_CHIPS`,e[e.NO_REFILL=29]=`NO_REFILL`,e[e.BAD_CARD_COUNT=30]=`BAD_CARD_COUNT`,e[e.CARD_NOT_HELD=31]=`CARD_NOT_HELD`,e[e.NO_DISCARDS=32]=`NO_DISCARDS`,e[e.EMPTY_SLOT=33]=`EMPTY_SLOT`,e[e.TOO_FEW_COINS=34]=`TOO_FEW_COINS`,e[e.NO_ROOM=35]=`NO_ROOM`,e[e.LOCKED=36]=`LOCKED`,e[e.BAD_CODE=37]=`BAD_CODE`,e[e.MUTED=38]=`MUTED`,e[e.KICKED=39]=`KICKED`,e[e.MATCH_NOT_FOUND=40]=`MATCH_NOT_FOUND`,e[e.MATCH_DIFFERS=41]=`MATCH_DIFFERS`,e[e.MATCH_CLOSED=42]=`MATCH_CLOSED`,e[e.MATCH_WAITING=43]=`MATCH_WAITING`,e[e.MATCH_OVER=44]=`MATCH_OVER`,e[e.REMOVED=70]=`REMOVED`,e[e.NO_BETS=71]=`NO_BETS`,e[e.LEAGUE_NOT_FOUND=60]=`LEAGUE_NOT_FOUND`,e}({}),ge=t(he,0),d=class extends Error{code;reason;field;name=`FeltwireError`;constructor(e,t,n=_.UNSPECIFIED,r=``,i){super(e,i),this.code=t,this.reason=n,this.field=r}get offline(){return this.code===y.Unavailable||this.code===y.DeadlineExceeded}};function _e(e,t){let n=[];for(let r=new a(e);r.pos<r.len;){let[e,i]=r.tag();e===t?n.push(r.bytes()):r.skip(i)}return n}var et=(e,t)=>new TextDecoder().decode(_e(e,t)[0]);function tt(e,t){let{rawMessage:n,code:r,cause:i,details:a}=ee.from(e);if(i instanceof TypeError)return new d(`no answer from a dealer's web page at ${t}`,y.Unavailable,void 0,``,{cause:i});for(let e of a){if(!(`type`in e)||e.type!==`google.rpc.ErrorInfo`)continue;let t=_[et(e.value,1)],i=_e(e.value,3).find(e=>et(e,1)===`field`);return new d(n,r,t,i&&et(i,2))}let o=/cannot encode field \S+\.(\w+) to binary: (.*)/.exec(n);return o?new d(`${o[1]}: ${o[2]}`,y.InvalidArgument,_.BAD_REQUEST,o[1]):new d(n,r)}var nt=n(btoa(`
 feltwire/blackjack/v1/side.protofeltwire.blackjack.v1"X
\bPayTable\f
name (	
\bodds_pct (,
prizes (2.feltwire.blackjack.v1.Prize"
\x07SideBet\f
name (	
\vstake_cents (
\x07settled (\b,
prizes (2.feltwire.blackjack.v1.Prize
\fpayout_cents (*Î
Prize
PRIZE_UNSPECIFIED\0
PRIZE_SUITED_PAIR
PRIZE_COLOURED_PAIR
PRIZE_MIXED_PAIR
PRIZE_SUITED_TRIPS
PRIZE_STRAIGHT_FLUSH
\vPRIZE_TRIPS
PRIZE_STRAIGHT\x07
\vPRIZE_FLUSH\b
PRIZE_QUEENS_AND_NATURAL	
PRIZE_QUEENS_OF_HEARTS

PRIZE_MATCHED_TWENTY\v
PRIZE_SUITED_TWENTY\f
PRIZE_ANY_TWENTY\r
PRIZE_ROYAL_MATCH
PRIZE_SAME_SUIT
PRIZE_SUITED_MATCH
PRIZE_RANK_MATCH
PRIZE_SUITED_SEVENS
PRIZE_SUITED_678
\fPRIZE_SEVENS
\rPRIZE_ANY_678
PRIZE_SUITED_21
PRIZE_TOTAL_21
PRIZE_TOTAL_20
PRIZE_TOTAL_19BDZBgithub.com/feltwire/feltwire/gen/feltwire/blackjack/v1;blackjackv1bproto3`)),rt=t(nt,0),x=n(btoa(`
feltwire/cards/v1/cards.protofeltwire.cards.v1"
Tally
\x07by_rank (\r*½

Card
CARD_UNSPECIFIED\0
CARD_ACE_OF_CLUBS
CARD_ACE_OF_DIAMONDS
CARD_ACE_OF_HEARTS
CARD_ACE_OF_SPADES\x07
CARD_TWO_OF_CLUBS\b
CARD_TWO_OF_DIAMONDS	
CARD_TWO_OF_HEARTS

CARD_TWO_OF_SPADES\v
CARD_THREE_OF_CLUBS\f
CARD_THREE_OF_DIAMONDS\r
CARD_THREE_OF_HEARTS
CARD_THREE_OF_SPADES
CARD_FOUR_OF_CLUBS
CARD_FOUR_OF_DIAMONDS
CARD_FOUR_OF_HEARTS
CARD_FOUR_OF_SPADES
CARD_FIVE_OF_CLUBS
CARD_FIVE_OF_DIAMONDS
CARD_FIVE_OF_HEARTS
CARD_FIVE_OF_SPADES
CARD_SIX_OF_CLUBS
CARD_SIX_OF_DIAMONDS
CARD_SIX_OF_HEARTS
CARD_SIX_OF_SPADES\x1B
CARD_SEVEN_OF_CLUBS
CARD_SEVEN_OF_DIAMONDS
CARD_SEVEN_OF_HEARTS
CARD_SEVEN_OF_SPADES
CARD_EIGHT_OF_CLUBS 
CARD_EIGHT_OF_DIAMONDS!
CARD_EIGHT_OF_HEARTS"
CARD_EIGHT_OF_SPADES#
CARD_NINE_OF_CLUBS$
CARD_NINE_OF_DIAMONDS%
CARD_NINE_OF_HEARTS&
CARD_NINE_OF_SPADES'
CARD_TEN_OF_CLUBS(
CARD_TEN_OF_DIAMONDS)
CARD_TEN_OF_HEARTS*
CARD_TEN_OF_SPADES+
CARD_JACK_OF_CLUBS,
CARD_JACK_OF_DIAMONDS-
CARD_JACK_OF_HEARTS.
CARD_JACK_OF_SPADES/
CARD_QUEEN_OF_CLUBS0
CARD_QUEEN_OF_DIAMONDS1
CARD_QUEEN_OF_HEARTS2
CARD_QUEEN_OF_SPADES3
CARD_KING_OF_CLUBS4
CARD_KING_OF_DIAMONDS5
CARD_KING_OF_HEARTS6
CARD_KING_OF_SPADES7B<Z:github.com/feltwire/feltwire/gen/feltwire/cards/v1;cardsv1bproto3`)),it=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ACE_OF_CLUBS=4]=`ACE_OF_CLUBS`,e[e.ACE_OF_DIAMONDS=5]=`ACE_OF_DIAMONDS`,e[e.ACE_OF_HEARTS=6]=`ACE_OF_HEARTS`,e[e.ACE_OF_SPADES=7]=`ACE_OF_SPADES`,e[e.TWO_OF_CLUBS=8]=`TWO_OF_CLUBS`,e[e.TWO_OF_DIAMONDS=9]=`TWO_OF_DIAMONDS`,e[e.TWO_OF_HEARTS=10]=`TWO_OF_HEARTS`,e[e.TWO_OF_SPADES=11]=`TWO_OF_SPADES`,e[e.THREE_OF_CLUBS=12]=`THREE_OF_CLUBS`,e[e.THREE_OF_DIAMONDS=13]=`THREE_OF_DIAMONDS`,e[e.THREE_OF_HEARTS=14]=`THREE_OF_HEARTS`,e[e.THREE_OF_SPADES=15]=`THREE_OF_SPADES`,e[e.FOUR_OF_CLUBS=16]=`FOUR_OF_CLUBS`,e[e.FOUR_OF_DIAMONDS=17]=`FOUR_OF_DIAMONDS`,e[e.FOUR_OF_HEARTS=18]=`FOUR_OF_HEARTS`,e[e.FOUR_OF_SPADES=19]=`FOUR_OF_SPADES`,e[e.FIVE_OF_CLUBS=20]=`FIVE_OF_CLUBS`,e[e.FIVE_OF_DIAMONDS=21]=`FIVE_OF_DIAMONDS`,e[e.FIVE_OF_HEARTS=22]=`FIVE_OF_HEARTS`,e[e.FIVE_OF_SPADES=23]=`FIVE_OF_SPADES`,e[e.SIX_OF_CLUBS=24]=`SIX_OF_CLUBS`,e[e.SIX_OF_DIAMONDS=25]=`SIX_OF_DIAMONDS`,e[e.SIX_OF_HEARTS=26]=`SIX_OF_HEARTS`,e[e.SIX_OF_SPADES=27]=`SIX_OF_SPADES`,e[e.SEVEN_OF_CLUBS=28]=`SEVEN_OF_CLUBS`,e[e.SEVEN_OF_DIAMONDS=29]=`SEVEN_OF_DIAMONDS`,e[e.SEVEN_OF_HEARTS=30]=`SEVEN_OF_HEARTS`,e[e.SEVEN_OF_SPADES=31]=`SEVEN_OF_SPADES`,e[e.EIGHT_OF_CLUBS=32]=`EIGHT_OF_CLUBS`,e[e.EIGHT_OF_DIAMONDS=33]=`EIGHT_OF_DIAMONDS`,e[e.EIGHT_OF_HEARTS=34]=`EIGHT_OF_HEARTS`,e[e.EIGHT_OF_SPADES=35]=`EIGHT_OF_SPADES`,e[e.NINE_OF_CLUBS=36]=`NINE_OF_CLUBS`,e[e.NINE_OF_DIAMONDS=37]=`NINE_OF_DIAMONDS`,e[e.NINE_OF_HEARTS=38]=`NINE_OF_HEARTS`,e[e.NINE_OF_SPADES=39]=`NINE_OF_SPADES`,e[e.TEN_OF_CLUBS=40]=`TEN_OF_CLUBS`,e[e.TEN_OF_DIAMONDS=41]=`TEN_OF_DIAMONDS`,e[e.TEN_OF_HEARTS=42]=`TEN_OF_HEARTS`,e[e.TEN_OF_SPADES=43]=`TEN_OF_SPADES`,e[e.JACK_OF_CLUBS=44]=`JACK_OF_CLUBS`,e[e.JACK_OF_DIAMONDS=45]=`JACK_OF_DIAMONDS`,e[e.JACK_OF_HEARTS=46]=`JACK_OF_HEARTS`,e[e.JACK_OF_SPADES=47]=`JACK_OF_SPADES`,e[e.QUEEN_OF_CLUBS=48]=`QUEEN_OF_CLUBS`,e[e.QUEEN_OF_DIAMONDS=49]=`QUEEN_OF_DIAMONDS`,e[e.QUEEN_OF_HEARTS=50]=`QUEEN_OF_HEARTS`,e[e.QUEEN_OF_SPADES=51]=`QUEEN_OF_SPADES`,e[e.KING_OF_CLUBS=52]=`KING_OF_CLUBS`,e[e.KING_OF_DIAMONDS=53]=`KING_OF_DIAMONDS`,e[e.KING_OF_HEARTS=54]=`KING_OF_HEARTS`,e[e.KING_OF_SPADES=55]=`KING_OF_SPADES`,e}({}),S=n(btoa(`
%feltwire/blackjack/v1/blackjack.protofeltwire.blackjack.v1"ÿ
Rules
preset (	
decks (H\0
\vpenetration (H 
dealer_hits_soft_17 (\bH
dealer_max_draws (H7
	hole_card (2.feltwire.blackjack.v1.HoleCardH
\bnaturals\x07 (\bH
natural_pays_pct\b (H
\baces_low	 (\bH\x077
	both_bust
 (2.feltwire.blackjack.v1.BothBustH\b2
double\v (2.feltwire.blackjack.v1.DoubleH	;
\vdouble_then\f (2!.feltwire.blackjack.v1.DoubleThenH

double_after_split\r (\bH\v
	max_hands (H\f
\fresplit_aces (\bH\r\x1B
hit_split_aces (\bH8
	surrender (2 .feltwire.blackjack.v1.SurrenderH
	insurance (\bH
\rmin_bet_cents (H
\rmax_bet_cents (H\x1B
bankroll_cents (H

goal_cents (H\f
name (	
\brevision (
original_bets_only (\bH=
\fdouble_cards (2".feltwire.blackjack.v1.DoubleCardsH
\x07charlie\x1B (H7
	dealer_22 (2.feltwire.blackjack.v1.Dealer22H2
	side_bets (\v2.feltwire.blackjack.v1.PayTable
side_min_bet_cents (H
side_max_bet_cents (H.
pack  (2\x1B.feltwire.blackjack.v1.PackH\x1B.
ties! (2\x1B.feltwire.blackjack.v1.TiesH 
natural_always_wins" (\bH\x1B
player_21_wins# (\bH4
\x07bonuses$ (2.feltwire.blackjack.v1.BonusesH;
\vfree_double% (2!.feltwire.blackjack.v1.FreeDoubleH 9

free_split& (2 .feltwire.blackjack.v1.FreeSplitH!
rescue' (\bH"
double_split_aces( (\bH#B\b
_decksB
\f_penetrationB
_dealer_hits_soft_17B
_dealer_max_drawsB\f

_hole_cardB\v
	_naturalsB
_natural_pays_pctB\v
	_aces_lowB\f

_both_bustB	
\x07_doubleB
\f_double_thenB
_double_after_splitB\f

_max_handsB
\r_resplit_acesB
_hit_split_acesB\f

_surrenderB\f

_insuranceB
_min_bet_centsB
_max_bet_centsB
_bankroll_centsB\r
\v_goal_centsB
_original_bets_onlyB
\r_double_cardsB

\b_charlieB\f

_dealer_22B
_side_min_bet_centsB
_side_max_bet_centsB\x07
_packB\x07
_tiesB
_natural_always_winsB
_player_21_winsB

\b_bonusesB
\f_free_doubleB\r
\v_free_splitB	
\x07_rescueB
_double_split_aces"ì
\bQuestion.
\x07actions (2.feltwire.blackjack.v1.Action&
cards (2.feltwire.cards.v1.Card\r
total (\f
soft (\b'
upcard (2.feltwire.cards.v1.Card\f
hand (\r
hands\x07 (
\x07doubled\b (\b
	bet_cents	 (%
hole
 (2.feltwire.cards.v1.Card3
\ffree_actions\v (2.feltwire.blackjack.v1.Action
\bfree_bet\f (\b
\vfree_double\r (\b"5
Move-
action (2.feltwire.blackjack.v1.Action"3
Steps*
steps (\v2\x1B.feltwire.blackjack.v1.Step"ó
Step.
kind (2 .feltwire.blackjack.v1.Step.Kind
\bposition (\f
hand (%
card (2.feltwire.cards.v1.Card\r
total (\f
soft (\b-
action\x07 (2.feltwire.blackjack.v1.Action/
\x07outcome\b (2.feltwire.blackjack.v1.Outcome
\famount_cents	 (
\bside_bet
 (	,
prizes\v (2.feltwire.blackjack.v1.Prize

free_cents\f ("
Kind
KIND_UNSPECIFIED\0\r
	KIND_CARD
KIND_DEALER_CARD
KIND_HOLE_DEALT
\vKIND_PEEKED
KIND_HOLE_SHOWN

KIND_ACTED
KIND_HAND_SETTLED\x07
KIND_INSURANCE_SETTLED\b
KIND_DISCARDS_SHUFFLED	
KIND_PACK_OPENED

KIND_SIDE_BET_SETTLED\v"
View+
dealer (\v2\x1B.feltwire.blackjack.v1.Hand*
spots (\v2\x1B.feltwire.blackjack.v1.Spot
\vactive_hand (

cards_left ("°
Spot
\bposition (*
hands (\v2\x1B.feltwire.blackjack.v1.Hand
insurance_cents (
insurance_payout_cents (1
	side_bets (\v2.feltwire.blackjack.v1.SideBet"á
Hand&
cards (2.feltwire.cards.v1.Card\r
total (\f
soft (\b
\vstake_cents (
\x07doubled (\b/
\x07outcome (2.feltwire.blackjack.v1.Outcome
\fpayout_cents\x07 (

free_cents\b (
\vsurrendered	 (\b*b
\bHoleCard
HOLE_CARD_UNSPECIFIED\0
HOLE_CARD_PEEK
HOLE_CARD_NONE
HOLE_CARD_SHOWN*M
\bBothBust
BOTH_BUST_UNSPECIFIED\0
BOTH_BUST_LOSE
BOTH_BUST_PUSH*~
Double
DOUBLE_UNSPECIFIED\0

DOUBLE_ANY
\vDOUBLE_NONE
DOUBLE_9_TO_11
DOUBLE_10_TO_11
DOUBLE_8_TO_11*W
\vDoubleCards
DOUBLE_CARDS_UNSPECIFIED\0
DOUBLE_CARDS_TWO
DOUBLE_CARDS_ANY*J
\bDealer22
DEALER22_UNSPECIFIED\0
\rDEALER22_BUST
\rDEALER22_PUSH*\\

DoubleThen\x1B
DOUBLE_THEN_UNSPECIFIED\0
DOUBLE_THEN_ONE_CARD
DOUBLE_THEN_PLAY_ON*|
	Surrender
SURRENDER_UNSPECIFIED\0
SURRENDER_NONE
SURRENDER_LATE
SURRENDER_EARLY
SURRENDER_EARLY_TEN*A
Pack
PACK_UNSPECIFIED\0
\rPACK_STANDARD
\fPACK_SPANISH*:
Ties
TIES_UNSPECIFIED\0\r
	TIES_PUSH\r
	TIES_LOSE*I
\x07Bonuses
BONUSES_UNSPECIFIED\0
\fBONUSES_NONE
BONUSES_SPANISH*X

FreeDouble\x1B
FREE_DOUBLE_UNSPECIFIED\0
FREE_DOUBLE_NONE
FREE_DOUBLE_9_TO_11*U
	FreeSplit
FREE_SPLIT_UNSPECIFIED\0
FREE_SPLIT_NONE
FREE_SPLIT_NOT_TENS*Ì
Action
ACTION_UNSPECIFIED\0

ACTION_HIT
\fACTION_STAND
\rACTION_DOUBLE
\fACTION_SPLIT
ACTION_SURRENDER
ACTION_CONTINUE
\rACTION_INSURE\x07
ACTION_DECLINE\b
\rACTION_RESCUE	*
\x07Outcome
OUTCOME_UNSPECIFIED\0
OUTCOME_NATURAL
OUTCOME_HIGHER
OUTCOME_DEALER_BUST
\fOUTCOME_PUSH
OUTCOME_BOTH_BUST
\rOUTCOME_LOWER
\fOUTCOME_BUST\x07
OUTCOME_DEALER_NATURAL\b
OUTCOME_SURRENDERED	
OUTCOME_CHARLIE

OUTCOME_DEALER_22\v
OUTCOME_ORIGINAL_BET\f
OUTCOME_RETURNED\r
OUTCOME_TIE_LOST
OUTCOME_TWENTY_ONE
OUTCOME_RESCUED
OUTCOME_FIVE_CARDS
OUTCOME_SIX_CARDS
OUTCOME_SEVEN_CARDS
OUTCOME_MIXED_TRIO
OUTCOME_SUITED_TRIO
OUTCOME_SPADE_TRIOBDZBgithub.com/feltwire/feltwire/gen/feltwire/blackjack/v1;blackjackv1bproto3`),[nt,x]),at=e(S,0),ot=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.CARD=1]=`CARD`,e[e.DEALER_CARD=2]=`DEALER_CARD`,e[e.HOLE_DEALT=3]=`HOLE_DEALT`,e[e.PEEKED=4]=`PEEKED`,e[e.HOLE_SHOWN=5]=`HOLE_SHOWN`,e[e.ACTED=6]=`ACTED`,e[e.HAND_SETTLED=7]=`HAND_SETTLED`,e[e.INSURANCE_SETTLED=8]=`INSURANCE_SETTLED`,e[e.DISCARDS_SHUFFLED=9]=`DISCARDS_SHUFFLED`,e[e.PACK_OPENED=10]=`PACK_OPENED`,e[e.SIDE_BET_SETTLED=11]=`SIDE_BET_SETTLED`,e}({}),st=e(S,5),ct=e(S,7),lt=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PEEK=1]=`PEEK`,e[e.NONE=2]=`NONE`,e[e.SHOWN=3]=`SHOWN`,e}({}),ut=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STANDARD=1]=`STANDARD`,e[e.SPANISH=2]=`SPANISH`,e}({}),dt=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HIT=1]=`HIT`,e[e.STAND=2]=`STAND`,e[e.DOUBLE=3]=`DOUBLE`,e[e.SPLIT=4]=`SPLIT`,e[e.SURRENDER=5]=`SURRENDER`,e[e.CONTINUE=6]=`CONTINUE`,e[e.INSURE=7]=`INSURE`,e[e.DECLINE=8]=`DECLINE`,e[e.RESCUE=9]=`RESCUE`,e}({}),ft=t(S,12),pt=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NATURAL=1]=`NATURAL`,e[e.HIGHER=2]=`HIGHER`,e[e.DEALER_BUST=3]=`DEALER_BUST`,e[e.PUSH=4]=`PUSH`,e[e.BOTH_BUST=5]=`BOTH_BUST`,e[e.LOWER=6]=`LOWER`,e[e.BUST=7]=`BUST`,e[e.DEALER_NATURAL=8]=`DEALER_NATURAL`,e[e.SURRENDERED=9]=`SURRENDERED`,e[e.CHARLIE=10]=`CHARLIE`,e[e.DEALER_22=11]=`DEALER_22`,e[e.ORIGINAL_BET=12]=`ORIGINAL_BET`,e[e.RETURNED=13]=`RETURNED`,e[e.TIE_LOST=14]=`TIE_LOST`,e[e.TWENTY_ONE=15]=`TWENTY_ONE`,e[e.RESCUED=16]=`RESCUED`,e[e.FIVE_CARDS=17]=`FIVE_CARDS`,e[e.SIX_CARDS=18]=`SIX_CARDS`,e[e.SEVEN_CARDS=19]=`SEVEN_CARDS`,e[e.MIXED_TRIO=20]=`MIXED_TRIO`,e[e.SUITED_TRIO=21]=`SUITED_TRIO`,e[e.SPADE_TRIO=22]=`SPADE_TRIO`,e}({}),mt=t(S,13),ht=n(btoa(`
"feltwire/blackjack/v1/advice.protofeltwire.blackjack.v1"<
Advice2
values (\v2".feltwire.blackjack.v1.ActionValue"H
\vActionValue-
action (2.feltwire.blackjack.v1.Action

ev ("¾
\x07Mistake\f
hand (	'
upcard (2.feltwire.cards.v1.Card-
played (2.feltwire.blackjack.v1.Action+
best (2.feltwire.blackjack.v1.Action\r
count (
	lost_bets (BDZBgithub.com/feltwire/feltwire/gen/feltwire/blackjack/v1;blackjackv1bproto3`),[S,x]),gt=n(btoa(`
feltwire/dealer/v1/chat.protofeltwire.dealer.v1"O
Say
text (	H\00
\breaction (2.feltwire.dealer.v1.ReactionH\0B
what"H
Chat\f
name (	\v
tag (	%
said (\v2.feltwire.dealer.v1.Say*
\bReaction
REACTION_UNSPECIFIED\0
REACTION_HELLO
\rREACTION_NICE
\rREACTION_OUCH
\fREACTION_WOW
REACTION_THANKS
\fREACTION_BYEB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`)),_t=t(gt,0),en=n(btoa(`
 feltwire/dealer/v1/company.protofeltwire.dealer.v1"§
ControlTableRequest\f
name (	5
\vremove_seat (\v2.feltwire.dealer.v1.RemoveSeatH\0/
\bdeal_now (\v2\x1B.feltwire.dealer.v1.DealNowH\0
paused (\bH\0B\b
action"
ControlTableResponse"j

RemoveSeat\v
tag (	
\bposition (H\0+
\bkeep_out (\v2.google.protobuf.DurationB\v
	_position"
\x07DealNow\r
round ("
Back"8
Missed.
cause (2.feltwire.dealer.v1.MissedCause"
\bAudience

spectators ("M
\rTableStanding\v
tag (	\f
name (	
	net_cents (
rounds ("$
CheckInviteRequest
invite (	"%
CheckInviteResponse
admits (\b*
\vMissedCause
MISSED_CAUSE_UNSPECIFIED\0
\x1BMISSED_CAUSE_BETTING_CLOSED\x1B
MISSED_CAUSE_TURN_CLOCK
MISSED_CAUSE_DEALT_EARLY
MISSED_CAUSE_AWAYB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[p]),tn=t(en,0),nn=n(btoa(`
feltwire/dealer/v1/side.protofeltwire.dealer.v1"C
\fSideBetOffer\r
names (	
	min_cents (
	max_cents ("-
\x07SideBet\f
name (	
\famount_cents ("I
\rSideBetResult\f
name (	
\fstaked_cents (
\fpayout_cents (B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`)),C=n(btoa(`
feltwire/ladder/v1/ladder.protofeltwire.ladder.v1"®
Rules1
chips (2.feltwire.ladder.v1.ChipTableH\0
	hand_size (H
plays (H
\bdiscards (H
\x07targets (
\vreturns_pct (
\rmin_bet_cents\x07 (H
\rmax_bet_cents\b (HB\b
_chipsB\f

_hand_sizeB\b
_playsB\v
	_discardsB
_min_bet_centsB
_max_bet_cents"g
\rCategoryValue.
\bcategory (2.feltwire.ladder.v1.Category

base_chips (

multiplier ("Ö
\bQuestion+
\x07actions (2.feltwire.ladder.v1.Action%
run (\v2.feltwire.ladder.v1.View(
rules (\v2.feltwire.ladder.v1.Rules5

categories (\v2!.feltwire.ladder.v1.CategoryValue
\rchips_by_rank ("Z
Move*
action (2.feltwire.ladder.v1.Action&
cards (2.feltwire.cards.v1.Card"±
View(
stage (2.feltwire.ladder.v1.Stage\f
rung (
target (\r
score (

plays_left (
\rdiscards_left (%
hand\x07 (2.feltwire.cards.v1.Card*
	draw_pile\b (2.feltwire.cards.v1.Card-
\fdiscard_pile	 (2.feltwire.cards.v1.Card%
deck
 (2.feltwire.cards.v1.Card"0
Steps'
steps (\v2.feltwire.ladder.v1.Step"
Step+
kind (2.feltwire.ladder.v1.Step.Kind\f
rung (&
cards (2.feltwire.cards.v1.Card
\x07stacked (*
scored (\v2.feltwire.ladder.v1.Scored"ê
Kind
KIND_UNSPECIFIED\0
KIND_RUNG_STARTED

KIND_DRAWN
\vKIND_PLAYED
KIND_DISCARDED
KIND_RUNG_CLEARED
\fKIND_REMOVED
\vKIND_COPIED\x07
\vKIND_PASSED\b
\fKIND_RUN_WON	
\rKIND_RUN_LOST

\fKIND_GAVE_UP\v"
Scored.
\bcategory (2.feltwire.ladder.v1.Category.
\rscoring_cards (2.feltwire.cards.v1.Card\r
chips (

multiplier ("<
\x07Outcome\v
won (\b
\rrungs_cleared (\r
score (*Q
	ChipTable
CHIP_TABLE_UNSPECIFIED\0
CHIP_TABLE_RANK
CHIP_TABLE_FACE*
\bCategory
CATEGORY_UNSPECIFIED\0
CATEGORY_HIGH_CARD
\rCATEGORY_PAIR
CATEGORY_TWO_PAIR
CATEGORY_THREE_OF_A_KIND
CATEGORY_STRAIGHT
CATEGORY_FLUSH
CATEGORY_FULL_HOUSE\x07\x1B
CATEGORY_FOUR_OF_A_KIND\b\x1B
CATEGORY_STRAIGHT_FLUSH	*
Action
ACTION_UNSPECIFIED\0
\vACTION_PLAY
ACTION_DISCARD
\rACTION_REMOVE
\vACTION_COPY
\vACTION_PASS

ACTION_END*c
Stage
STAGE_UNSPECIFIED\0
\rSTAGE_PLAYING
\rSTAGE_EDITING\r
	STAGE_WON

STAGE_LOSTB>Z<github.com/feltwire/feltwire/gen/feltwire/ladder/v1;ladderv1bproto3`),[x]),rn=e(C,0),an=e(C,4),on=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.RUNG_STARTED=1]=`RUNG_STARTED`,e[e.DRAWN=2]=`DRAWN`,e[e.PLAYED=3]=`PLAYED`,e[e.DISCARDED=4]=`DISCARDED`,e[e.RUNG_CLEARED=5]=`RUNG_CLEARED`,e[e.REMOVED=6]=`REMOVED`,e[e.COPIED=7]=`COPIED`,e[e.PASSED=8]=`PASSED`,e[e.RUN_WON=9]=`RUN_WON`,e[e.RUN_LOST=10]=`RUN_LOST`,e[e.GAVE_UP=11]=`GAVE_UP`,e}({}),sn=t(C,0),cn=t(C,1),ln=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAY=1]=`PLAY`,e[e.DISCARD=2]=`DISCARD`,e[e.REMOVE=3]=`REMOVE`,e[e.COPY=4]=`COPY`,e[e.PASS=5]=`PASS`,e[e.END=6]=`END`,e}({}),un=t(C,2),dn=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYING=1]=`PLAYING`,e[e.EDITING=2]=`EDITING`,e[e.WON=3]=`WON`,e[e.LOST=4]=`LOST`,e}({}),fn=n(btoa(`
 feltwire/summit/v1/content.protofeltwire.summit.v1"d
Card%
face (2.feltwire.cards.v1.Card&
mark (2.feltwire.summit.v1.Mark\r
muted (\b"V
Effect\r
chips (\f
mult (
	times_pct (\r
again (\r
coins ("r
Change
	hand_size (\r
plays (
\bdiscards (
\binterest (
prices (

target_pct ("
Filter\r
suits (\r
ranks (
marked (\b.
\bcontains (2.feltwire.ladder.v1.Category*
hand (2.feltwire.ladder.v1.Category
	min_cards (
	max_cards\x07 (/
when\b (2!.feltwire.summit.v1.Filter.Moment"«
Moment
MOMENT_UNSPECIFIED\0
MOMENT_FIRST_PLAY
MOMENT_LAST_PLAY\x1B
MOMENT_NO_DISCARDS_LEFT\x1B
MOMENT_NO_DISCARDS_MADE
\rMOMENT_REPEAT
\vMOMENT_BOSS"è\x07
Joker\f
name (	0
rarity (2 .feltwire.summit.v1.Joker.Rarity\f
cost ('
on (2\x1B.feltwire.summit.v1.Trigger*
filter (\v2.feltwire.summit.v1.Filter\r
first (\b*
effect\x07 (\v2.feltwire.summit.v1.Effect.
per\b (2!.feltwire.summit.v1.Joker.Counter\r
every	 (.
grows
 (2.feltwire.summit.v1.Joker.Event
resets\v (\b*
change\f (\v2.feltwire.summit.v1.Change
	all_score\r (\b
copies (\b\r
lasts ("Y
Rarity
RARITY_UNSPECIFIED\0
\rRARITY_COMMON
RARITY_UNCOMMON
\vRARITY_RARE"\xA0
\x07Counter
COUNTER_UNSPECIFIED\0
\fCOUNTER_COIN
\rCOUNTER_JOKER
COUNTER_EMPTY_SLOT
COUNTER_DISCARD_LEFT
COUNTER_UNDRAWN
COUNTER_REMOVED
\rCOUNTER_ADDED\x07
COUNTER_MARKED\b
COUNTER_EARLIER_PLAY	
\rCOUNTER_LEVEL

COUNTER_HAND_KIND\v
\fCOUNTER_SUIT\f"¥
Event
EVENT_UNSPECIFIED\0

EVENT_PLAY

EVENT_CARD
\rEVENT_DISCARD

EVENT_RUNG
\vEVENT_CHARM
\fEVENT_REROLL

EVENT_SALE\x07
\vEVENT_LEVEL\b"¤
Boss\f
name (	

from_stage (*
change (\v2.feltwire.summit.v1.Change
\vmutes_suits (
\vmutes_ranks (
\vmutes_joker (\b
	min_cards\x07 (
	max_cards\b (

no_repeats	 (\b
\bone_hand
 (\b
\bbase_pct\v (
	no_levels\f (\b\f
toll\r (
\bmax_draw ("Æ
Charm\f
name (	\f
cost (,
edit (2.feltwire.summit.v1.Charm.Edit\r
cards (&
mark (2.feltwire.summit.v1.Mark\f
suit (
amount\x07 ("
Edit
EDIT_UNSPECIFIED\0\r
	EDIT_MARK\r
	EDIT_SUIT

EDIT_RAISE

EDIT_MATCH\r
	EDIT_COPY
\vEDIT_REMOVE
\rEDIT_DISCARDS\x07

EDIT_PLAYS\b"m
Deck\f
name (	\r
ranks (\r
suits (\r
coins (*
change (\v2.feltwire.summit.v1.Change"ä
\x07Content)
jokers (\v2.feltwire.summit.v1.Joker(
bosses (\v2.feltwire.summit.v1.Boss)
charms (\v2.feltwire.summit.v1.Charm'
decks (\v2.feltwire.summit.v1.Deck0
\fdifficulties (\v2.feltwire.summit.v1.Change*|
Mark
MARK_UNSPECIFIED\0

MARK_HEAVY
\vMARK_BRIGHT

MARK_PRISM\r
	MARK_ECHO
\vMARK_GILDED\r
	MARK_IRON*
\x07Trigger
TRIGGER_UNSPECIFIED\0
\fTRIGGER_CARD
\fTRIGGER_HELD
\fTRIGGER_PLAY
\fTRIGGER_RUNG
TRIGGER_DISCARD
TRIGGER_ALWAYSB>Z<github.com/feltwire/feltwire/gen/feltwire/summit/v1;summitv1bproto3`),[x,C]),pn=e(fn,0),mn=t(fn,4,0),hn=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HEAVY=1]=`HEAVY`,e[e.BRIGHT=2]=`BRIGHT`,e[e.PRISM=3]=`PRISM`,e[e.ECHO=4]=`ECHO`,e[e.GILDED=5]=`GILDED`,e[e.IRON=6]=`IRON`,e}({}),gn=t(fn,0),w=n(btoa(`
feltwire/summit/v1/summit.protofeltwire.summit.v1"Þ
Rules
deck (	H\0

difficulty (H
	hand_size (H
plays (H
\bdiscards (H
coins (H
\fstart_jokers\x07 (	
\x07targets\b (
\vreturns_pct	 (
\rmin_bet_cents
 (H
\rmax_bet_cents\v (H\x07\r
daily\f (\b\v
day\r (	)
jokers (\v2.feltwire.summit.v1.Joker,
\x07content (\v2\x1B.feltwire.summit.v1.ContentB\x07
_deckB\r
\v_difficultyB\f

_hand_sizeB\b
_playsB\v
	_discardsB\b
_coinsB
_min_bet_centsB
_max_bet_cents"x
Move*
action (2.feltwire.summit.v1.Action\f
slot ('
cards (\v2.feltwire.summit.v1.Card\r
order ("h
Option*
action (2.feltwire.summit.v1.Action\f
slot (
	min_cards (
	max_cards ("
\bQuestion+
\x07options (\v2.feltwire.summit.v1.Option%
run (\v2.feltwire.summit.v1.View(
rules (\v2.feltwire.summit.v1.Rules"\b
View(
phase (2.feltwire.summit.v1.Phase\f
rung (\r
stage (
\rrungs_cleared (\v
won (\b'
rungs (\v2.feltwire.summit.v1.Rung&
boss\x07 (\v2.feltwire.summit.v1.Boss
\x07at_boss\b (\b
target	 (\r
score
 (

plays_left\v (
\rdiscards_left\f (

plays_made\r (
\rdiscards_made (\r
coins (&
hand (\v2.feltwire.summit.v1.Card+
	draw_pile (\v2.feltwire.summit.v1.Card.
\fdiscard_pile (\v2.feltwire.summit.v1.Card&
deck (\v2.feltwire.summit.v1.Card-
jokers (\v2.feltwire.summit.v1.HeldJoker-
charms (\v2.feltwire.summit.v1.HeldCharm)
offers (\v2.feltwire.summit.v1.Offer
\freroll_price (,
hands (\v2.feltwire.summit.v1.HandValue,
marks (\v2.feltwire.summit.v1.MarkValue
\vjoker_slots (
\vcharm_slots\x1B (
\rinterest_step (
\finterest_cap (*
change (\v2.feltwire.summit.v1.Change
\x07removed (\r
added  (
\x07rerolls! (
\barranged" (

best_score# (/
	best_hand$ (2.feltwire.ladder.v1.Category"4
Rung\f
rung (
target (
reward ("
	HeldJoker(
joker (\v2.feltwire.summit.v1.Joker
growth (\v
age ('
now (\v2.feltwire.summit.v1.Effect\r
muted (\b
	sells_for ("H
	HeldCharm(
charm (\v2.feltwire.summit.v1.Charm
	sells_for ("³
Offer*
joker (\v2.feltwire.summit.v1.JokerH\0*
charm (\v2.feltwire.summit.v1.CharmH\0-
level (2.feltwire.ladder.v1.CategoryH\0\r
price (\f
sold (\bB
item"´
	HandValue*
hand (2.feltwire.ladder.v1.Category\r
level (\r
chips (\f
mult (
\vlevel_chips (

level_mult (
played\x07 (
played_in_rung\b (\b"
	MarkValue&
mark (2.feltwire.summit.v1.Mark'
on (2\x1B.feltwire.summit.v1.Trigger*
effect (\v2.feltwire.summit.v1.Effect"W
Steps'
steps (\v2.feltwire.summit.v1.Step%
run (\v2.feltwire.summit.v1.View"¢
Step+
kind (2.feltwire.summit.v1.Step.Kind\f
rung (&
move (\v2.feltwire.summit.v1.Move'
cards (\v2.feltwire.summit.v1.Card\f
name (	\r
coins (
target\x07 (
offers\b (	*
scored	 (\v2.feltwire.summit.v1.Scored)
grown
 (\v2.feltwire.summit.v1.Effect"ù
Kind
KIND_UNSPECIFIED\0
KIND_RUNG_STARTED

KIND_DRAWN

KIND_MOVED
KIND_RUNG_CLEARED
KIND_PLAYS_PAID
KIND_INTEREST_PAID
KIND_JOKER_PAID\x07
KIND_JOKER_SPENT\b
\fKIND_STOCKED	
\fKIND_RUN_WON

\rKIND_RUN_OVER\v"È
Scored*
hand (2.feltwire.ladder.v1.Category
\x07scoring (
barred (\b\r
chips (
mult_hundredths (\r
score (\r
coins\x07 (+
\x07firings\b (\v2.feltwire.summit.v1.Firing"ê
Firing1
source (2!.feltwire.summit.v1.Firing.Source\f
slot (&
card (\v2.feltwire.summit.v1.Card\r
place (\f
held (\b
repeat (*
effect\x07 (\v2.feltwire.summit.v1.Effect\r
chips\b (
mult_hundredths	 ("v
Source
SOURCE_UNSPECIFIED\0
\vSOURCE_HAND
\vSOURCE_CARD
\vSOURCE_MARK
\fSOURCE_JOKER
\vSOURCE_BOSS"Ò
\x07Outcome\v
won (\b
\rrungs_cleared (\r
score (

best_score (/
	best_hand (2.feltwire.ladder.v1.Category
jokers (	\f
seed\x07 (1
\vmost_played\b (2.feltwire.ladder.v1.Category*Õ
Action
ACTION_UNSPECIFIED\0
\vACTION_PLAY
ACTION_DISCARD

ACTION_USE

ACTION_BUY
\vACTION_SELL
ACTION_SELL_CHARM
\rACTION_REROLL\x07
ACTION_ARRANGE\b
\vACTION_NEXT	

ACTION_END
*U
Phase
PHASE_UNSPECIFIED\0
\rPHASE_PLAYING
PHASE_SHOPPING

PHASE_OVERB>Z<github.com/feltwire/feltwire/gen/feltwire/summit/v1;summitv1bproto3`),[C,fn]),_n=e(w,0),er=e(w,4),tr=e(w,6),nr=e(w,7),rr=e(w,8),ir=e(w,11),ar=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.RUNG_STARTED=1]=`RUNG_STARTED`,e[e.DRAWN=2]=`DRAWN`,e[e.MOVED=3]=`MOVED`,e[e.RUNG_CLEARED=4]=`RUNG_CLEARED`,e[e.PLAYS_PAID=5]=`PLAYS_PAID`,e[e.INTEREST_PAID=6]=`INTEREST_PAID`,e[e.JOKER_PAID=7]=`JOKER_PAID`,e[e.JOKER_SPENT=8]=`JOKER_SPENT`,e[e.STOCKED=9]=`STOCKED`,e[e.RUN_WON=10]=`RUN_WON`,e[e.RUN_OVER=11]=`RUN_OVER`,e}({}),or=e(w,13),sr=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.HAND=1]=`HAND`,e[e.CARD=2]=`CARD`,e[e.MARK=3]=`MARK`,e[e.JOKER=4]=`JOKER`,e[e.BOSS=5]=`BOSS`,e}({}),cr=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAY=1]=`PLAY`,e[e.DISCARD=2]=`DISCARD`,e[e.USE=3]=`USE`,e[e.BUY=4]=`BUY`,e[e.SELL=5]=`SELL`,e[e.SELL_CHARM=6]=`SELL_CHARM`,e[e.REROLL=7]=`REROLL`,e[e.ARRANGE=8]=`ARRANGE`,e[e.NEXT=9]=`NEXT`,e[e.END=10]=`END`,e}({}),lr=t(w,0),ur=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYING=1]=`PLAYING`,e[e.SHOPPING=2]=`SHOPPING`,e[e.OVER=3]=`OVER`,e}({}),T=n(btoa(`
feltwire/dealer/v1/table.protofeltwire.dealer.v1"
Rules1
	blackjack (\v2.feltwire.blackjack.v1.RulesH\0+
ladder (\v2.feltwire.ladder.v1.RulesH\0+
summit (\v2.feltwire.summit.v1.RulesH\0B
game"
\bSettings(
rules (\v2.feltwire.dealer.v1.Rules\r
seats (1
betting_window (\v2.google.protobuf.Duration-

turn_clock (\v2.google.protobuf.Duration
\bunlisted (\b
	no_advice (\b.
\bpractice\x07 (\v2.feltwire.dealer.v1.Practice\r
title\b (	"e
\bPractice
\rbalance_cents (
seed (H\0&
cards (2.feltwire.cards.v1.CardB\x07
_seed"ª
Table

id (	\f
name (	.
\bsettings (\v2.feltwire.dealer.v1.Settings
\vseats_taken (
\x07stopped (\b\r
match (	
\vtable_chips (\b\r
owned (\b"±
Result\r
round (
\bposition (
	bet_cents (
\fstaked_cents (
\fpayout_cents (4
	side_bets (\v2!.feltwire.dealer.v1.SideBetResult(
grade (\v2.feltwire.dealer.v1.Grade-
ladder (\v2\x1B.feltwire.ladder.v1.OutcomeH\0-
summit (\v2\x1B.feltwire.summit.v1.OutcomeH\0B	
\x07outcome"_
Grade
	decisions (
	lost_bets (0
\bmistakes (\v2.feltwire.blackjack.v1.Mistake"¢
Steps1
	blackjack (\v2.feltwire.blackjack.v1.StepsH\0+
ladder (\v2.feltwire.ladder.v1.StepsH\0+
summit (\v2.feltwire.summit.v1.StepsH\0B
gameJ\b"]
Bet
\bposition (
\famount_cents (.
	side_bets (\v2\x1B.feltwire.dealer.v1.SideBet"
Round
\btable_id (	

table_name (	(
rules (\v2.feltwire.dealer.v1.Rules/
\vfinished_at (\v2.google.protobuf.Timestamp*
result (\v2.feltwire.dealer.v1.Result
\bwager_id (\f
\x07shoe_id\x07 (\f
\fcards_before\b (%
bets	 (\v2.feltwire.dealer.v1.Bet(
steps
 (\v2.feltwire.dealer.v1.Steps/
	played_by\v (2.feltwire.dealer.v1.PlayedBy&
seen\f (\v2.feltwire.cards.v1.Tally
short_of_chips\r (\b\r
match (	-
	ranked_at (\v2.google.protobuf.Timestamp
\vtable_chips (\b"X
Shoe

id (\f
	algorithm (

commitment (\f
secret (\f\r
seeds (\f*N
\bPlayedBy
PLAYED_BY_UNSPECIFIED\0
PLAYED_BY_PERSON
\rPLAYED_BY_BOTB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[ht,S,x,nn,C,w,p,r]),dr=e(T,0),fr=e(T,2),pr=e(T,3),mr=e(T,6),hr=e(T,8),gr=n(btoa(`
 feltwire/dealer/v1/command.protofeltwire.dealer.v1"È
\x07Command\f
seat (\r
\x07turn_id ((
join (\v2.feltwire.dealer.v1.JoinH\0*
leave (\v2.feltwire.dealer.v1.LeaveH\0+
bet (\v2.feltwire.dealer.v1.PlaceBetH\0-
\x07sit_out (\v2.feltwire.dealer.v1.SitOutH\0,
refill\x07 (\v2.feltwire.dealer.v1.RefillH\0*
again\b (\v2.feltwire.dealer.v1.AgainH\0.
\x07restart	 (\v2\x1B.feltwire.dealer.v1.RestartH\00
	blackjack
 (\v2\x1B.feltwire.blackjack.v1.MoveH\0*
ladder\v (\v2.feltwire.ladder.v1.MoveH\0*
summit\f (\v2.feltwire.summit.v1.MoveH\0&
say\r (\v2.feltwire.dealer.v1.SayH\0(
back (\v2.feltwire.dealer.v1.BackH\0B
kind"ß
Join\r
table (	.
\bsettings (\v2.feltwire.dealer.v1.Settings\v
key (	
	player_id (	
\fprompts_only (\b

with_tally (\b
graded\x07 (\b\v
bot\b (\b\r
match	 (	
	client_id
 (
\x07attempt\v (\r"\x07
Leave"^
\bPlaceBet
\famount_cents (\f
seed (\f.
	side_bets (\v2\x1B.feltwire.dealer.v1.SideBet"\b
SitOut"\b
Refill"\x07
Again"9
\x07Restart.
\bpractice (\v2.feltwire.dealer.v1.PracticeB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[S,gt,en,nn,T,C,w]),_r=e(gr,1),ei=n(btoa(`
feltwire/dealer/v1/match.protofeltwire.dealer.v1"¬

MatchTerms
\x07players (
rounds (
\fbuy_in_cents (
\vstack_cents ((
rules (\v2.feltwire.dealer.v1.Rules(
clock (\v2.google.protobuf.Duration"¦
Match\f
name (	-
terms (\v2.feltwire.dealer.v1.MatchTerms-
state (2.feltwire.dealer.v1.MatchState4
	standings (\v2!.feltwire.dealer.v1.MatchStanding
\fprizes_cents (
\vcreator_tag (	
\x07stalled\x07 (\b
league
 (	/
\vfinished_at\v (\v2.google.protobuf.Timestamp"*
Rating\r
value (
	deviation ("W
Pace
\x07answers (
\btimeouts (
\ftotal_micros (
slowest_micros ("
\fMatchStarted\f
name (	"
\rMatchPosition
\vrounds_left (
\fstacks_cents (

bets_cents (\v
own (
places (
last_bets_cents ("ÿ
\rMatchStanding\f
name (	\v
tag (	\r
place (
\vstack_cents (\f
heat (
rounds (\v
out\x07 (\b
\vprize_cents\b (\f
left	 (\b
\frefund_cents
 (\f
idle\v (\b&
pace\f (\v2.feltwire.dealer.v1.Pace
	member_id\r (	\v
bot (\b1
\rrating_before (\v2.feltwire.dealer.v1.Rating0
\frating_after (\v2.feltwire.dealer.v1.Rating
\bposition ("Q
CreateMatchRequest\f
name (	-
terms (\v2.feltwire.dealer.v1.MatchTerms"?
CreateMatchResponse(
match (\v2.feltwire.dealer.v1.Match"
GetMatchRequest\f
name (	"<
GetMatchResponse(
match (\v2.feltwire.dealer.v1.Match"4
ListMatchesRequest\r
limit (
\x07entered
 (\b"A
ListMatchesResponse*
\x07matches (\v2.feltwire.dealer.v1.Match"
EnterMatchRequest\f
name (	
	player_id (	"
expected_buy_in_cents (H\0
\x07standby
 (\b
\x07rematch\v (\bB
_expected_buy_in_cents">
EnterMatchResponse(
match (\v2.feltwire.dealer.v1.Match"4
LeaveMatchRequest\f
name (	
	player_id (	">
LeaveMatchResponse(
match (\v2.feltwire.dealer.v1.Match""
CancelMatchRequest\f
name (	"?
CancelMatchResponse(
match (\v2.feltwire.dealer.v1.Match*

MatchState\x1B
MATCH_STATE_UNSPECIFIED\0
MATCH_STATE_OPEN
MATCH_STATE_PLAYING
MATCH_STATE_DONE
MATCH_STATE_CANCELLEDB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[T,p,r]),ti=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.PLAYING=2]=`PLAYING`,e[e.DONE=3]=`DONE`,e[e.CANCELLED=4]=`CANCELLED`,e}({}),ni=n(btoa(`
feltwire/dealer/v1/event.protofeltwire.dealer.v1"¯\b
Event\f
seat (\r
\bsequence (0
\bsnapshot (\v2.feltwire.dealer.v1.SnapshotH\0,
prompt (\v2.feltwire.dealer.v1.PromptH\0.
\x07settled (\v2\x1B.feltwire.dealer.v1.SettledH\0.
\x07refusal (\v2\x1B.feltwire.dealer.v1.RefusalH\00
\bdetached\x07 (\v2.feltwire.dealer.v1.DetachedH\0*
pause\b (\v2.feltwire.dealer.v1.PauseH\0*
steps	 (\v2.feltwire.dealer.v1.StepsH\00
\boccupant
 (\v2.feltwire.dealer.v1.OccupantH\0.
\x07vacated\v (\v2\x1B.feltwire.dealer.v1.VacatedH\0*
phase\f (\v2.feltwire.dealer.v1.PhaseH\09
\rround_started\r (\v2 .feltwire.dealer.v1.RoundStartedH\05
\vround_ended (\v2.feltwire.dealer.v1.RoundEndedH\02
shoe_committed (\v2.feltwire.dealer.v1.ShoeH\00
\fshoe_retired (\v2.feltwire.dealer.v1.ShoeH\0*
purse (\v2.feltwire.dealer.v1.PurseH\0(
chat (\v2.feltwire.dealer.v1.ChatH\0*
match (\v2.feltwire.dealer.v1.MatchH\09
\rmatch_started (\v2 .feltwire.dealer.v1.MatchStartedH\01
\x07mistake (\v2.feltwire.blackjack.v1.MistakeH\0,
missed( (\v2.feltwire.dealer.v1.MissedH\00
\baudience) (\v2.feltwire.dealer.v1.AudienceH\0B
kind"Ô
\bSnapshot(
table (\v2.feltwire.dealer.v1.Table
\bposition (/
	occupants (\v2.feltwire.dealer.v1.Occupant(
phase (\v2.feltwire.dealer.v1.Phase&
shoe (\v2.feltwire.dealer.v1.Shoe&
seen (\v2.feltwire.cards.v1.Tally(
purse\x07 (\v2.feltwire.dealer.v1.Purse/
\vlast_result\b (\v2.feltwire.dealer.v1.Result*
prompt	 (\v2.feltwire.dealer.v1.Prompt

spectators (4
	standings (\v2!.feltwire.dealer.v1.TableStanding0
	blackjack
 (\v2\x1B.feltwire.blackjack.v1.ViewH\0*
ladder\v (\v2.feltwire.ladder.v1.ViewH\0*
summit (\v2.feltwire.summit.v1.ViewH\0B
view"|
\bOccupant
\bposition (\f
name (	
	bet_cents (
\vsitting_out (\b\v
tag (	\r
owner (\b\f
away\x07 (\b"\x1B
\x07Vacated
\bposition ("
Phase\r
round (
turn (H\0,
	time_left (\v2.google.protobuf.Duration
bettor (H
paused (\bB\x07
_turnB	
\x07_bettor"x
Purse
\rbalance_cents (
	unlimited (\b0
	challenge (2.feltwire.dealer.v1.Challenge
\vtable_chips (\b"Ô
Prompt
\x07turn_id (\r
round (,
	time_left (\v2.google.protobuf.Duration
\rbalance_cents (&
seen (\v2.feltwire.cards.v1.Tally0
match (\v2!.feltwire.dealer.v1.MatchPosition,
bet (\v2.feltwire.dealer.v1.BetPromptH\0;
challenge_over\x07 (\v2!.feltwire.dealer.v1.ChallengeOverH\04
	blackjack\b (\v2.feltwire.blackjack.v1.QuestionH\0.
ladder	 (\v2.feltwire.ladder.v1.QuestionH\0.
summit (\v2.feltwire.summit.v1.QuestionH\0B

\bquestion"¥
	BetPrompt
	min_cents (
	max_cents (

can_refill (\b

takes_seed (\b3
	side_bets (\v2 .feltwire.dealer.v1.SideBetOffer
\rmay_play_free (\b"A
\rChallengeOver0
	challenge (2.feltwire.dealer.v1.Challenge"_
\x07Settled*
result (\v2.feltwire.dealer.v1.Result(
purse (\v2.feltwire.dealer.v1.Purse"D
\fRoundStarted\r
round (%
bets (\v2.feltwire.dealer.v1.Bet"o

RoundEnded+
\x07results (\v2.feltwire.dealer.v1.Result4
	standings (\v2!.feltwire.dealer.v1.TableStanding"W
\x07Refusal*
reason (2.feltwire.dealer.v1.Reason
\x07message (	
\x07turn_id ("W
\bDetached*
reason (2.feltwire.dealer.v1.Reason
\x07message (	
rejoin (\b"(
Pause
paused (\b
\x07message (	*a
	Challenge
CHALLENGE_UNSPECIFIED\0
CHALLENGE_OPEN
\rCHALLENGE_WON
CHALLENGE_LOSTB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[ht,S,x,gt,en,ei,he,nn,T,C,w,p]),ri=e(ni,0),ii=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.WON=2]=`WON`,e[e.LOST=3]=`LOST`,e}({}),ai=n(btoa(`
feltwire/dealer/v1/act.protofeltwire.dealer.v1"

ActRequest&
join (\v2.feltwire.dealer.v1.Join,
\x07command (\v2\x1B.feltwire.dealer.v1.Command'
wait (\v2.google.protobuf.Duration
\blanguage (	"
\vActResponse)
events (\v2.feltwire.dealer.v1.Event*
prompt (\v2.feltwire.dealer.v1.Prompt\f
text (	
\vprompt_text (	
\raction_labels (	B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[gr,ni,p]),oi=n(btoa(`
feltwire/dealer/v1/app.protofeltwire.dealer.v1"D
\fGrantRequest
	player_id (	
\famount_cents (\v
key (	"N
\rGrantResponse
\rbalance_cents (
\brepeated (\b
\famount_cents ("E
\rChargeRequest
	player_id (	
\famount_cents (\v
key (	"O
ChargeResponse
\rbalance_cents (
\brepeated (\b
\famount_cents ("k
ListPlayersRequest.
order (2.feltwire.dealer.v1.PlayerOrder
	page_size (

page_token (	"^
ListPlayersResponse.
\x07players (\v2.feltwire.dealer.v1.AppPlayer
next_page_token (	"l
	AppPlayer
	player_id (	
\x07user_id (	\f
name (	
\rbalance_cents (
winnings_cents ("\`
ListChangesRequest
cursor (	'
wait (\v2.google.protobuf.Duration
	page_size ("R
ListChangesResponse+
\x07changes (\v2.feltwire.dealer.v1.Change
cursor (	"ô
Change
	player_id (	
\x07user_id (	,
kind (2.feltwire.dealer.v1.ChangeKind
\famount_cents (
\rbalance_cents (.

changed_at (\v2.google.protobuf.Timestamp\v
key\x07 (	\r
match\b (	
\btable_id	 (	\r
round
 ("O
GetStatementRequest
	player_id (	
	page_size (

page_token (	"\\
GetStatementResponse+
\x07changes (\v2.feltwire.dealer.v1.Change
next_page_token (	",
CreateSignInLinkRequest
	player_id (	"6
CreateSignInLinkResponse\v
url (	\r
token (	*\`
\vPlayerOrder
PLAYER_ORDER_UNSPECIFIED\0
PLAYER_ORDER_BALANCE
PLAYER_ORDER_WINNINGS*

ChangeKind\x1B
CHANGE_KIND_UNSPECIFIED\0
CHANGE_KIND_STARTING_CHIPS
CHANGE_KIND_GRANT
CHANGE_KIND_CHARGE
CHANGE_KIND_STAKE
CHANGE_KIND_PAYOUT
CHANGE_KIND_REFILL
CHANGE_KIND_BUY_IN\x07
CHANGE_KIND_PRIZE\b
CHANGE_KIND_REFUND	B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[p,r]),si=e(oi,9),ci=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STARTING_CHIPS=1]=`STARTING_CHIPS`,e[e.GRANT=2]=`GRANT`,e[e.CHARGE=3]=`CHARGE`,e[e.STAKE=4]=`STAKE`,e[e.PAYOUT=5]=`PAYOUT`,e[e.REFILL=6]=`REFILL`,e[e.BUY_IN=7]=`BUY_IN`,e[e.PRIZE=8]=`PRIZE`,e[e.REFUND=9]=`REFUND`,e}({}),li=t(oi,1),ui=n(btoa(`
!feltwire/blackjack/v1/chart.protofeltwire.blackjack.v1"^
Chart-
rows (\v2.feltwire.blackjack.v1.ChartRow
\rexpected_bets (
\x07columns (	"I
\bChartRow\f
hand (	/
cells (\v2 .feltwire.blackjack.v1.ChartCell"l
	ChartCell-
action (2.feltwire.blackjack.v1.Action0
	otherwise (2.feltwire.blackjack.v1.Action"
\fChartReading\f
hand (	
column (-
action (2.feltwire.blackjack.v1.Action3
\bmistakes (\v2!.feltwire.blackjack.v1.ActionCost"N

ActionCost-
action (2.feltwire.blackjack.v1.Action
	lost_bets (BDZBgithub.com/feltwire/feltwire/gen/feltwire/blackjack/v1;blackjackv1bproto3`),[S]),di=n(btoa(`
feltwire/dealer/v1/coach.protofeltwire.dealer.v1"s
DescribeRulesRequest(
rules (\v2.feltwire.dealer.v1.Rules
\x07phrases (\b\f
form (\b

skip_edges (\b"S
DescribeRulesResponse:
\fdescriptions (\v2$.feltwire.dealer.v1.RulesDescription"Ü
RulesDescription\f
name (	(
rules (\v2.feltwire.dealer.v1.Rules
	may_stake (\b
	max_seats (

house_edge (H\0N
side_bet_edges (\v26.feltwire.dealer.v1.RulesDescription.SideBetEdgesEntryB
\x07phrases
 (\v21.feltwire.dealer.v1.RulesDescription.PhrasesEntry-
form\v (\v2.feltwire.dealer.v1.RuleSetting3
SideBetEdgesEntry\v
key (	\r
value (:8J
\fPhrasesEntry\v
key (	)
value (\v2.feltwire.dealer.v1.Phrase:8B\r
\v_house_edge"
\vRuleSetting\v
key (	)
label (\v2.feltwire.dealer.v1.Phrase/
\x07options (\v2.feltwire.dealer.v1.RuleOption
chosen ("

RuleOption\r
value (	(
text (\v2.feltwire.dealer.v1.Phrase)
change (\v2.feltwire.dealer.v1.Rules,
\bconflict (\v2.feltwire.dealer.v1.Phrase"ß
Phrase

id (	6
blanks (\v2&.feltwire.dealer.v1.Phrase.BlanksEntry\r
count (\f
text (	)
parts (\v2.feltwire.dealer.v1.PhraseI
\vBlanksEntry\v
key (	)
value (\v2.feltwire.dealer.v1.Phrase:8"
GetChartRequest
table (	H\0-
rules (\v2.feltwire.blackjack.v1.RulesH\01
\bquestion (\v2.feltwire.blackjack.v1.QuestionB\b
source"u
GetChartResponse+
chart (\v2.feltwire.blackjack.v1.Chart4
\x07reading (\v2#.feltwire.blackjack.v1.ChartReading"j
PreviewRequest*
prompt (\v2.feltwire.dealer.v1.Prompt,
\x07command (\v2\x1B.feltwire.dealer.v1.Command"u
PreviewResponse,
ladder (\v2.feltwire.ladder.v1.ScoredH\0,
summit (\v2.feltwire.summit.v1.ScoredH\0B
game"H
\vHintRequest*
prompt (\v2.feltwire.dealer.v1.Prompt\r
table (	"h
\fHintResponse,
\x07command (\v2\x1B.feltwire.dealer.v1.Command
\fclear_chance (H\0B
\r_clear_chanceB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[S,ui,gr,ni,T,C,w]),fi=n(btoa(`
!feltwire/blackjack/v1/drill.protofeltwire.blackjack.v1"=
\x07Counter
system (	\f
bets (	
\frunning_only (\b"
\rDrillQuestion0
topic (2!.feltwire.blackjack.v1.DrillTopic&
cards (2.feltwire.cards.v1.Card
\bnew_shoe (\b
\x07running (

decks_left (.
play (\v2 .feltwire.blackjack.v1.DrillPlay
answer\x07 (\f
tags\b (
\x07counted	 (\r
drift
 ("Ø
	DrillPlay\f
hand (	'
upcard (2.feltwire.cards.v1.Card\r
count (\r
index (2
\vat_or_above (2.feltwire.blackjack.v1.Action,
below (2.feltwire.blackjack.v1.Action.
\x07choices\x07 (2.feltwire.blackjack.v1.Action-
barred\b (2.feltwire.blackjack.v1.Action%
hole	 (2.feltwire.cards.v1.Card
column
 (	*

DrillTopic\x1B
DRILL_TOPIC_UNSPECIFIED\0
DRILL_TOPIC_COUNT
DRILL_TOPIC_TRUE
DRILL_TOPIC_INDEXES
DRILL_TOPIC_BETS
DRILL_TOPIC_STRATEGYBDZBgithub.com/feltwire/feltwire/gen/feltwire/blackjack/v1;blackjackv1bproto3`),[S,x]),pi=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.COUNT=1]=`COUNT`,e[e.TRUE=2]=`TRUE`,e[e.INDEXES=3]=`INDEXES`,e[e.BETS=4]=`BETS`,e[e.STRATEGY=5]=`STRATEGY`,e}({}),mi=n(btoa(`
feltwire/dealer/v1/drill.protofeltwire.dealer.v1"¥
\fDrillRequest0
topic (2!.feltwire.blackjack.v1.DrillTopic+
rules (\v2.feltwire.blackjack.v1.Rules/
\x07counter (\v2.feltwire.blackjack.v1.Counter
\bprogress (\f
number (H\0/
action (2.feltwire.blackjack.v1.ActionH\0\r
habit\x07 (	
latest_progress\b (\fB\b
answer"
\rDrillResponse
right (\bH\06
\bquestion (\v2$.feltwire.blackjack.v1.DrillQuestion
\bprogress (\f-
spell (\v2.feltwire.dealer.v1.DrillScore,
ever (\v2.feltwire.dealer.v1.DrillScore
streak (
system\x07 (	
\x07systems\b (	
legend	 (	
drift_per_deck
 (\r
decks\v (+
best\f (2.feltwire.blackjack.v1.Action
	lost_bets\r (\r
habit (	

habit_owed (B\b
_right"*

DrillScore\r
asked (\r
right (B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[S,fi]),hi=n(btoa(`
!feltwire/dealer/v1/identity.protofeltwire.dealer.v1"0
\rRenameRequest\f
name (	
	player_id (	"
RenameResponse"
CreateLinkCodeRequest"V
CreateLinkCodeResponse\f
code (	.

expires_at (\v2.google.protobuf.Timestamp"I
RedeemLinkCodeRequest\f
code (	\r
token (	
\vdevice_name (	"'
RedeemLinkCodeResponse\r
token (	"
ListDevicesRequest"B
ListDevicesResponse+
\x07devices (\v2.feltwire.dealer.v1.Device"
Device

id (	\f
name (	-
	linked_at (\v2.google.protobuf.Timestamp0
\flast_seen_at (\v2.google.protobuf.Timestamp
\x07current (\b""
SignOutDeviceRequest

id (	"
SignOutDeviceResponse"(
DeletePlayerRequest
	player_id (	"
DeletePlayerResponseB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[r]),gi=e(hi,7),_i=n(btoa(`
feltwire/dealer/v1/league.protofeltwire.dealer.v1"¢
League\f
name (	-
terms (\v2.feltwire.dealer.v1.MatchTerms
\vcreator_tag (	
\vquick_match (\b
\x07members (
\x07matches (
\x07waiting\x07 ("Ì
LeagueStanding\f
rank (
	member_id (	\f
name (	\v
tag (	\v
bot (\b*
rating (\v2.feltwire.dealer.v1.Rating
\x07matches\x07 (\f
wins\b (&
pace	 (\v2.feltwire.dealer.v1.Pace"y
\vRatingPoint\r
match (	/
\vfinished_at (\v2.google.protobuf.Timestamp*
rating (\v2.feltwire.dealer.v1.Rating"g
CreateLeagueRequest\f
name (	-
terms (\v2.feltwire.dealer.v1.MatchTerms
\vquick_match (\b"B
CreateLeagueResponse*
league (\v2.feltwire.dealer.v1.League"#
ListLeaguesRequest\r
limit ("B
ListLeaguesResponse+
\x07leagues (\v2.feltwire.dealer.v1.League"G
GetLeagueRequest\f
name (	
	page_size (

page_token (	"
GetLeagueResponse*
league (\v2.feltwire.dealer.v1.League5
	standings (\v2".feltwire.dealer.v1.LeagueStanding
next_page_token (	"N
GetLeagueMemberRequest
league (	
	member_id (	
	player_id (	"
GetLeagueMemberResponse4
\bstanding (\v2".feltwire.dealer.v1.LeagueStanding0
\x07history (\v2.feltwire.dealer.v1.RatingPoint"d
ListLeagueMatchesRequest
league (	
	member_id (	
	page_size (

page_token (	"\`
ListLeagueMatchesResponse*
\x07matches (\v2.feltwire.dealer.v1.Match
next_page_token (	"#
DeleteLeagueRequest\f
name (	"
DeleteLeagueResponseB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[ei,r]),ea=e(_i,10),ta=n(btoa(`
 feltwire/dealer/v1/records.protofeltwire.dealer.v1"$
GetStatsRequest
	player_id (	"<
GetStatsResponse(
stats (\v2.feltwire.dealer.v1.Stats"¦
Stats
rounds (
	net_cents (
streak (
longest_win_streak (\x1B
longest_loss_streak (,
\x07grading (\v2\x1B.feltwire.dealer.v1.Grading)
habits\x07 (\v2.feltwire.dealer.v1.Habit-
games\b (\v2.feltwire.dealer.v1.GameRecord)
boards	 (\v2.feltwire.dealer.v1.Rules"
\x07Grading
rounds (
	decisions (
\bmistakes (
\bnet_bets (
\rexpected_bets (
	lost_bets (
	luck_bets\x07 ("e
Habit+
rules (\v2.feltwire.blackjack.v1.Rules/
\x07mistake (\v2.feltwire.blackjack.v1.Mistake"f

GameRecord\f
game (	
rounds (
	net_cents ('
bests (\v2.feltwire.dealer.v1.Best"O
Best\f
name (	\r
value (*
set_at (\v2.google.protobuf.Timestamp"
GetBoardRequest(
rules (\v2.feltwire.dealer.v1.Rules
\ball_time (\b\v
ago (\f
bots (\b\r
limit (
	player_id (	"¼
GetBoardResponse
period (	
\x07measure (	

min_rounds (/
	standings (\v2.feltwire.dealer.v1.Standing)
own (\v2.feltwire.dealer.v1.Standing
lower_is_better (\b"c
\bStanding\f
rank (\f
name (	\v
tag (	
rounds (\r
score (
\x07user_id (	B>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[ht,S,T,r]),na=e(ta,1),h=n(btoa(`
feltwire/dealer/v1/dealer.protofeltwire.dealer.v1"
GetInfoRequest"E
GetInfoResponse

id (	
\x07version (	
\rinvite_needed (\b"Q
Player

id (	\f
name (	
\x07refills (\v
tag (	
\x07user_id (	">
RegisterRequest\f
name (	\r
token (	
invite (	"M
RegisterResponse*
player (\v2.feltwire.dealer.v1.Player\r
token (	"4
EnsurePlayerRequest
\x07user_id (	\f
name (	"B
EnsurePlayerResponse*
player (\v2.feltwire.dealer.v1.Player"%
GetPlayerRequest
	player_id (	"V
GetPlayerResponse*
player (\v2.feltwire.dealer.v1.Player
\rbalance_cents ("<
\vPlayRequest-
\bcommands (\v2\x1B.feltwire.dealer.v1.Command"9
\fPlayResponse)
events (\v2.feltwire.dealer.v1.Event":
\fWatchRequest\r
table (	\r
match
 (	\f
heat\v (":
\rWatchResponse)
events (\v2.feltwire.dealer.v1.Event"R
CreateTableRequest\f
name (	.
\bsettings (\v2.feltwire.dealer.v1.Settings"?
CreateTableResponse(
table (\v2.feltwire.dealer.v1.Table"!
CloseTableRequest\f
name (	"
CloseTableResponse":
ListTablesRequest
	page_size (

page_token (	"X
ListTablesResponse)
tables (\v2.feltwire.dealer.v1.Table
next_page_token (	"\\
ListRoundsRequest
	player_id (	
	page_size (

page_token (	\r
match
 (	"X
ListRoundsResponse)
rounds (\v2.feltwire.dealer.v1.Round
next_page_token (	"1
GetShoesRequest\v
ids (\f
	player_id (	";
GetShoesResponse'
shoes (\v2.feltwire.dealer.v1.Shoe"´
\rAdviseRequest
table (	H\0-
rules (\v2.feltwire.blackjack.v1.RulesH\01
\bquestion (\v2.feltwire.blackjack.v1.Question&
seen (\v2.feltwire.cards.v1.TallyB\b
source"?
AdviseResponse-
advice (\v2.feltwire.blackjack.v1.Advice"^
Skill
rounds (
	decisions (
\bmistakes ( 
lost_bets_per_100_rounds ("Q
GetSkillRequest
	player_id (	+
rules (\v2.feltwire.blackjack.v1.Rules"n
GetSkillResponse(
skill (\v2.feltwire.dealer.v1.Skill0
\bmistakes (\v2.feltwire.blackjack.v1.Mistake"h
ListLeadersRequest+
rules (\v2.feltwire.blackjack.v1.Rules
	page_size (

page_token (	"[
ListLeadersResponse+
\x07leaders (\v2.feltwire.dealer.v1.Leader
next_page_token (	"_
Leader\f
rank (\f
name (	(
skill (\v2.feltwire.dealer.v1.Skill
\x07user_id (	2Û"
\rDealerServiceR
\x07GetInfo".feltwire.dealer.v1.GetInfoRequest#.feltwire.dealer.v1.GetInfoResponseU
\bRegister#.feltwire.dealer.v1.RegisterRequest$.feltwire.dealer.v1.RegisterResponsea
\fEnsurePlayer'.feltwire.dealer.v1.EnsurePlayerRequest(.feltwire.dealer.v1.EnsurePlayerResponseX
	GetPlayer$.feltwire.dealer.v1.GetPlayerRequest%.feltwire.dealer.v1.GetPlayerResponseL
Grant .feltwire.dealer.v1.GrantRequest!.feltwire.dealer.v1.GrantResponseO
Charge!.feltwire.dealer.v1.ChargeRequest".feltwire.dealer.v1.ChargeResponse^
\vListPlayers&.feltwire.dealer.v1.ListPlayersRequest'.feltwire.dealer.v1.ListPlayersResponse^
\vListChanges&.feltwire.dealer.v1.ListChangesRequest'.feltwire.dealer.v1.ListChangesResponsem
CreateSignInLink+.feltwire.dealer.v1.CreateSignInLinkRequest,.feltwire.dealer.v1.CreateSignInLinkResponseO
Rename!.feltwire.dealer.v1.RenameRequest".feltwire.dealer.v1.RenameResponseg
CreateLinkCode).feltwire.dealer.v1.CreateLinkCodeRequest*.feltwire.dealer.v1.CreateLinkCodeResponseg
RedeemLinkCode).feltwire.dealer.v1.RedeemLinkCodeRequest*.feltwire.dealer.v1.RedeemLinkCodeResponse^
\vCheckInvite&.feltwire.dealer.v1.CheckInviteRequest'.feltwire.dealer.v1.CheckInviteResponse^
\vListDevices&.feltwire.dealer.v1.ListDevicesRequest'.feltwire.dealer.v1.ListDevicesResponsed
\rSignOutDevice(.feltwire.dealer.v1.SignOutDeviceRequest).feltwire.dealer.v1.SignOutDeviceResponsea
\fDeletePlayer'.feltwire.dealer.v1.DeletePlayerRequest(.feltwire.dealer.v1.DeletePlayerResponseM
Play.feltwire.dealer.v1.PlayRequest .feltwire.dealer.v1.PlayResponse(0N
Watch .feltwire.dealer.v1.WatchRequest!.feltwire.dealer.v1.WatchResponse0F
Act.feltwire.dealer.v1.ActRequest.feltwire.dealer.v1.ActResponse^
\vCreateTable&.feltwire.dealer.v1.CreateTableRequest'.feltwire.dealer.v1.CreateTableResponse[

CloseTable%.feltwire.dealer.v1.CloseTableRequest&.feltwire.dealer.v1.CloseTableResponsea
\fControlTable'.feltwire.dealer.v1.ControlTableRequest(.feltwire.dealer.v1.ControlTableResponse[

ListTables%.feltwire.dealer.v1.ListTablesRequest&.feltwire.dealer.v1.ListTablesResponse^
\vCreateMatch&.feltwire.dealer.v1.CreateMatchRequest'.feltwire.dealer.v1.CreateMatchResponseU
\bGetMatch#.feltwire.dealer.v1.GetMatchRequest$.feltwire.dealer.v1.GetMatchResponse^
\vListMatches&.feltwire.dealer.v1.ListMatchesRequest'.feltwire.dealer.v1.ListMatchesResponse[

EnterMatch%.feltwire.dealer.v1.EnterMatchRequest&.feltwire.dealer.v1.EnterMatchResponse[

LeaveMatch%.feltwire.dealer.v1.LeaveMatchRequest&.feltwire.dealer.v1.LeaveMatchResponse^
\vCancelMatch&.feltwire.dealer.v1.CancelMatchRequest'.feltwire.dealer.v1.CancelMatchResponsea
\fCreateLeague'.feltwire.dealer.v1.CreateLeagueRequest(.feltwire.dealer.v1.CreateLeagueResponse^
\vListLeagues&.feltwire.dealer.v1.ListLeaguesRequest'.feltwire.dealer.v1.ListLeaguesResponseX
	GetLeague$.feltwire.dealer.v1.GetLeagueRequest%.feltwire.dealer.v1.GetLeagueResponsej
GetLeagueMember*.feltwire.dealer.v1.GetLeagueMemberRequest+.feltwire.dealer.v1.GetLeagueMemberResponsep
ListLeagueMatches,.feltwire.dealer.v1.ListLeagueMatchesRequest-.feltwire.dealer.v1.ListLeagueMatchesResponsea
\fDeleteLeague'.feltwire.dealer.v1.DeleteLeagueRequest(.feltwire.dealer.v1.DeleteLeagueResponse[

ListRounds%.feltwire.dealer.v1.ListRoundsRequest&.feltwire.dealer.v1.ListRoundsResponsea
\fGetStatement'.feltwire.dealer.v1.GetStatementRequest(.feltwire.dealer.v1.GetStatementResponseU
\bGetShoes#.feltwire.dealer.v1.GetShoesRequest$.feltwire.dealer.v1.GetShoesResponsed
\rDescribeRules(.feltwire.dealer.v1.DescribeRulesRequest).feltwire.dealer.v1.DescribeRulesResponseU
\bGetChart#.feltwire.dealer.v1.GetChartRequest$.feltwire.dealer.v1.GetChartResponseL
Drill .feltwire.dealer.v1.DrillRequest!.feltwire.dealer.v1.DrillResponseR
\x07Preview".feltwire.dealer.v1.PreviewRequest#.feltwire.dealer.v1.PreviewResponseI
Hint.feltwire.dealer.v1.HintRequest .feltwire.dealer.v1.HintResponseO
Advise!.feltwire.dealer.v1.AdviseRequest".feltwire.dealer.v1.AdviseResponseU
\bGetSkill#.feltwire.dealer.v1.GetSkillRequest$.feltwire.dealer.v1.GetSkillResponse^
\vListLeaders&.feltwire.dealer.v1.ListLeadersRequest'.feltwire.dealer.v1.ListLeadersResponseU
\bGetStats#.feltwire.dealer.v1.GetStatsRequest$.feltwire.dealer.v1.GetStatsResponseU
\bGetBoard#.feltwire.dealer.v1.GetBoardRequest$.feltwire.dealer.v1.GetBoardResponseB>Z<github.com/feltwire/feltwire/gen/feltwire/dealer/v1;dealerv1bproto3`),[ht,S,x,ai,oi,di,gr,en,mi,ni,hi,_i,ei,ta,T]),ra=e(h,8),ia=e(h,9),aa=e(h,10),oa=e(h,11),sa=e(h,12),ca=oe(h,0),la=({token:e=``})=>(typeof e==`string`?e:e()).trim(),ua=e=>({headers:{authorization:`Bearer ${e}`}});function da({url:e}){if(/^https?:\/\//.test(e))return e.trim().replace(/\/$/,``);throw new d(`the url must start with http:// or https://, and is "${e}"`,y.InvalidArgument)}function fa(e,t){if(e!==`Act`)return/^(Get|List|Describe)|^(EnsurePlayer|Grant|Charge|CreateTable)$/.test(e);let{command:n}=t;return!n||!!n.turnId}var pa=2e4,ma=4e3,ha=[y.Canceled,y.Unavailable,y.ResourceExhausted,y.DeadlineExceeded],ga={[y.PermissionDenied]:_.BANNED,[y.Unauthenticated]:_.BAD_TOKEN},_a=class{options;method;listener;socket;failures=0;timer;hiddenAt=Date.now();ending=new AbortController;constructor(e,t,n){if(this.options=e,this.method=t,this.listener=n,typeof WebSocket>`u`)throw new d(`streams need Node.js 22, or Node.js 20 with --experimental-websocket`,y.Unimplemented);let{signal:r}=this.ending;typeof document<`u`&&(addEventListener(`online`,()=>this.socket||this.open(),{signal:r}),addEventListener(`offline`,()=>this.suspect(),{signal:r}),document.addEventListener(`visibilitychange`,()=>this.wake(),{signal:r})),this.open()}get closed(){return this.ending.signal.aborted}send(e){return this.socket?.readyState===WebSocket.OPEN&&(this.socket.send(e),!0)}resetBackoff(){this.failures=0}reopen(e=new d(`the connection was lost`,y.Unavailable)){this.closed||(this.drop(),this.timer=setTimeout(()=>this.open(),pe(this.failures++)),this.listener.lost(e))}close(){this.ending.abort(),this.drop()}wake(){document.hidden?this.hiddenAt=Date.now():Date.now()-this.hiddenAt>pa&&this.suspect()}suspect(){this.listener.endsWithSocket||this.reopen()}drop(){clearTimeout(this.timer),this.socket&&=(this.socket.onopen=this.socket.onmessage=this.socket.onclose=this.socket.onerror=null,this.socket.close(),void 0)}open(){this.drop();let e=da(this.options).replace(/^http/,`ws`),t=new WebSocket(`${e}/${ca.typeName}/${this.method}`);this.socket=t;let n=la(this.options);t.binaryType=`arraybuffer`,t.onopen=()=>{t.send(JSON.stringify({token:n})),t.send(this.listener.greeting())},t.onmessage=({data:e})=>this.listener.received(new Uint8Array(e)),t.onerror=()=>this.reopen(),t.onclose=({code:e,reason:t})=>{if(e<=ma)return this.reopen();let r=e-ma,i=new d(t,r,r===y.NotFound?this.listener.notFound:ga[r]);if(ha.includes(r))return this.reopen(i);this.close(),r===y.Unauthenticated&&this.options.tokenRefused?.(n),this.listener.refused(i)}}},eo=1e4,to=3e3,no=(e,t=0n)=>A(ia,j(ia,{commands:[{turnId:t,kind:e}]}));function ro({kind:e,sequence:t}){if(e.case!==`detached`&&(e.case!==`refusal`||t))return;let{message:n,reason:r}=e.value;return new d(n,(e.case===`detached`?e.value.rejoin:r===_.UNAVAILABLE)?y.Unavailable:y.FailedPrecondition,r)}var io=class{listener;socket;watching;timer;paused=!1;leaving=!1;constructor(e,t,n){this.listener=n;let r=typeof t==`string`?{watch:{table:t}}:t,i=`watch`in r?j(oa,r.watch):void 0,a=j(_r,`watch`in r?{}:r);this.watching=i!==void 0;let s=crypto.getRandomValues(new BigUint64Array(1))[0],c=0;this.socket=new _a(e,this.watching?`Watch`:`Play`,{endsWithSocket:!a.table&&a.settings?.practice!==void 0,notFound:i?.match?_.MATCH_NOT_FOUND:_.TABLE_NOT_FOUND,greeting:()=>i?A(oa,i):no({case:`join`,value:{...a,clientId:s??0n,attempt:++c}}),received:e=>this.receive(o(this.watching?sa:aa,e).events),lost:e=>{clearTimeout(this.timer),this.leaving?this.end():n.lost?.(e)},refused:e=>this.end(e)})}send(e,t=0n){return this.leaving||!this.socket.send(no(e,t))?!1:(t&&(clearTimeout(this.timer),this.timer=setTimeout(()=>this.paused||this.socket.reopen(),eo)),!0)}leave(){if(this.leaving||this.socket.closed)return;let e=!this.watching&&this.send({case:`leave`,value:{}});this.leaving=!0,clearTimeout(this.timer),e?this.timer=setTimeout(()=>this.end(),to):this.end()}close(){clearTimeout(this.timer),this.socket.close()}end(e=new d(`the seat left`,y.Canceled,_.LEFT)){this.close(),this.listener.ended(e)}receive(e){for(let{kind:t}of e)t.case!==`chat`&&!this.leaving&&clearTimeout(this.timer),t.case===`pause`&&(this.paused=t.value.paused),t.case===`snapshot`&&(this.paused=!1,this.socket.resetBackoff());this.listener.events(e.filter(e=>!ro(e)));let t=e.map(ro).find(Boolean);t&&!this.socket.closed&&(t.offline?this.socket.reopen(t):this.end(t))}},ao=`feltwire.`,oo=new Map;function f(e,t){let n=ao+e,r=()=>{try{return JSON.parse(localStorage.getItem(n)??`null`)??t}catch{return t}},i=r(),a=c(i);return a.subscribe(e=>{try{e!==i&&localStorage.setItem(n,JSON.stringify(e))}catch{}i=e}),addEventListener(`storage`,e=>{e.key===n&&(a.value=i=r())}),oo.set(e,()=>{a.value=i=t}),a}function so(...e){for(let[t,n]of oo)e.includes(t)||n();try{for(let t of Object.keys(localStorage))t.startsWith(ao)&&!e.includes(t.slice(9))&&localStorage.removeItem(t)}catch{}}var co=new URL(`.`,location.href).href,lo=c(``),uo=new EventTarget,fo=e=>e instanceof d&&e.code===y.Unauthenticated,po={url:co,token:()=>lo.peek(),timeoutMs:3e4,retryMs:0,tokenRefused(e){e&&e===lo.peek()&&uo.dispatchEvent(new Event(`refused`))}},O=function(e){let t=ie({baseUrl:da(e),useBinaryFormat:!0,defaultTimeoutMs:e.timeoutMs??75e3}),n=async(n,r,i,a,o)=>{let s=new Headers(a),c=s.has(`authorization`)?``:la(e),l;c&&s.set(`authorization`,`Bearer ${c}`);for(let a=0;;a++)try{return await t.unary(n,r,i,s,o)}catch(t){let r=tt(t,e.url);if(c&&r.code===y.Unauthenticated&&e.tokenRefused?.(c),l??=Date.now()+(e.retryMs??15e3),r.code!==y.Unavailable||Date.now()>=l||!fa(n.name,o))throw r;await me(pe(a))}};return ne(ca,{...t,unary:n})}(po),k=f(`tokens`,{}),mo=(e,t,n)=>fetch(`${co}sign-in/${t}`,{method:e,body:n});async function ho(e){let t=k.value[e];if(t)return t;let n=await mo(`POST`,e);if(n.status>=500)throw new d(n.statusText,y.Unavailable);return n.ok?n.text():``}async function go(e,t){k.value[e]!==t&&(k.value={...k.value,[e]:t}),await mo(`PUT`,e,t).catch(()=>void 0)}async function _o(e){k.value=Object.fromEntries(Object.entries(k.value).filter(([t])=>t!==e)),await mo(`DELETE`,e).catch(()=>void 0)}var u=f(`invite`,``),es=``,m=c(void 0),ts=c(!1),ns=()=>i(crypto.getRandomValues(new Uint8Array(24)),`url`),rs=ns();async function is(){m.value=await O.getPlayer({})}async function as(e){try{return await O.getPlayer({},ua(e))}catch(e){if(fo(e))return;throw e}}function os(){so(`tokens`,`language`,`sound`),es&&(u.value=es)}async function ss(){let e=await O.getInfo({}),t=await ho(e.id),n=t?await as(t):void 0;return n?(lo.value=t,go(e.id,t)):t&&(os(),ts.value=!0,await _o(e.id)),m.value=n,e}async function cs(e,t){let n=m.value?.player?.id;await go(e,t),lo.value=t,await is(),n&&n!==m.value?.player?.id&&os()}async function ls(e){let{id:t}=await ss();m.value||await cs(t,(await O.register({name:e,token:rs,invite:u.value})).token)}function us(e=`#`){m.peek()&&(m.value=void 0,history.replaceState(null,``,e),setTimeout(()=>location.reload()))}function ds(){m.peek()&&!document.hidden&&O.listDevices({}).catch(()=>void 0)}uo.addEventListener(`refused`,()=>us()),setInterval(ds,15e3),document.addEventListener(`visibilitychange`,ds);function M(e,t={}){let n=new URLSearchParams(t).toString();return`#${e}${e&&n?`?`:``}${n}`}function fs(){let[,e=``,t]=/^#(?:([\w-]+)(?:\?|$))?(.*)/.exec(location.hash)??[],n=new URLSearchParams(t),r=n.get(`invite`);return r&&(function(e){u.value=es=e}(r),n.delete(`invite`),history.replaceState(null,``,M(e,n))),{page:e||`lobby`,params:n}}var ps=c(fs()),ms=c(``);addEventListener(`beforeunload`,e=>ms.value&&e.preventDefault()),addEventListener(`hashchange`,({oldURL:e})=>{ms.value&&!confirm(ms.value)?history.pushState(null,``,e):(ps.value=fs(),scrollTo(0,0))});var hs=new Set,gs=({payload:e})=>void hs.add(e),_s=e=>hs.has(e);function ec(e){hs.size>0?location.reload():e()}function tc(e){location.replace(e),hs.size>0&&location.reload()}function N(e){let t=e<0n?-e:e,n=t%100n?`.${String(t%100n).padStart(2,`0`)}`:``;return(e<0n?`−`:``)+(t/100n).toLocaleString(`en`)+n}var nc=e=>(e>0n?`+`:``)+N(e),rc=e=>BigInt(Math.round(e)),ic=(e,t)=>`${(100*e).toFixed(t).replace(`-`,`−`)}%`,ac=e=>e>0n?`gain`:e<0n?`loss`:`even`,oc=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),sc={},cc={},lc=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},P=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=function(e,t){return new URL(e,t).href}(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=i.pathname.endsWith(`.css`);return lc(sc,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?cc[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:oc,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete cc[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(cc[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},F=(e,t,n)=>P(e,t,n).then(e=>e?.()),uc={en:{name:`English`,load:()=>P(()=>import(`./en-DXj3f8wG.js`),[],import.meta.url)},ko:{name:`한국어`,load:()=>P(()=>import(`./ko-BSCt9IIQ.js`),[],import.meta.url)},ja:{name:`日本語`,load:()=>P(()=>import(`./ja-BHA13xqx.js`),[],import.meta.url)}},I=f(`language`,navigator.languages.map(e=>e.slice(0,2)).find(e=>e in uc)??`en`),dc=c({}),fc=[];async function pc(e){let t=await Promise.all([uc[e].load(),...fc.map(t=>t[e]())]);dc.value=Object.assign({},...t.map(e=>e.default)),I.value=document.documentElement.lang=e}function mc(e){return fc.push(e),pc(I.value)}function L(e,t={}){let n=dc.value[e]??`!!${e}!!`;return(typeof n==`string`?n:n[t.count===1?`one`:`other`]).replace(/\{\.(\w+)\}/g,(e,n)=>{let r=t[n]??e;return typeof r==`bigint`?N(r):r.toLocaleString(`en`)})}var R=e=>e in dc.value,hc=e=>e.join(L(`list.comma`)),gc=(e,t)=>e.value[t]?.localName.toLowerCase()??``,_c=e=>e.toLocaleString(I.value,{month:`short`,day:`numeric`,hour:`numeric`,minute:`2-digit`}),el=e=>e instanceof d&&e.reason?gc(ge,e.reason):``,tl=e=>e instanceof d&&e.offline,nl=class extends Error{},rl=/^(bad_request|bad_rules|not_allowed|table_closed|\w+_not_found)$/,il=(e=0)=>!rl.test(gc(ge,e)),al=e=>e instanceof d?il(e.reason):!(e instanceof nl);function ol({reason:e=0}){let t=`reason.${gc(ge,e)}`;return L(R(t)?t:`app.failed`)}function v(e){return e instanceof nl?e.message:tl(e)?L(`app.offline`):_s(e)?L(`app.script_failed`):(console.warn(e),e instanceof d?ol(e):L(`app.failed`))}var sl={back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,end:`M6 5l7 7-7 7M18 5v14`,play:`M8 5v14l11-7z`,pause:`M9 5v14M15 5v14`,person:`M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 21c.5-8 14.5-8 15 0`,chat:`M4 5h16v11h-9l-4.5 4v-4H4z`,bars:`M6 20v-7M12 20V5M18 20V9`,podium:`M3 20v-8h6M9 20V6h6v14M15 15h6v5H3`,undo:`M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H9`,repeat:`M19.5 12a7.5 7.5 0 11-2.5-5.6L19.5 9M19.5 4v5h-5`,twice:`M3 10l7 8M10 10l-7 8M14 9c0-4.5 7-4.5 7 0 0 3-7 5-7 9h7.5`,close:`M6 6l12 12M18 6L6 18`,plus:`M12 5v14M5 12h14`,settings:`M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0`,hint:`M10 21h4M9.5 17.5h5c0-3 3.5-4 3.5-8.5A6 6 0 006 9c0 4.5 3.5 5.5 3.5 8.5z`,grid:`M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16`,plot:`M4 4v16h16M8 15l3.5-5 3.5 3 5-7`,shield:`M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z`,fair:`M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM8.7 12l2.3 2.3 4.3-4.6`,warning:`M12 4l9 16H3zM12 10v4M12 17v.1`,invite:`M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2.5 20c.5-7 12.5-7 13 0M19 7v6M16 10h6`,eye:`M2 12c4.5-9 15.5-9 20 0-4.5 9-15.5 9-20 0zM9.3 12a2.7 2.7 0 105.4 0 2.7 2.7 0 10-5.4 0`,clock:`M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 7.5V12l3 2`,sort:`M8 19V5L4 9M16 5v14l4-4`,cards:`M9 3h11v15H9zM5 7v14h11`,cup:`M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3.5 1 5 3.5 5.5M17 6h3c0 3.5-1 5-3.5 5.5M12 14v6M8 20h8`,help:`M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M9.5 9.7a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.5v.1`,flag:`M6 21V4h12l-3 4 3 4H6`,info:`M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 11v5M12 8v.1`};function B({name:e}){return g(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:g(`path`,{d:sl[e]})})}function V({children:e,onClick:t,keys:n,icon:r,class:i=``,disabled:a,pressed:o}){return g(`button`,{type:t?`button`:`submit`,class:`button ${i}`,onClick:t,disabled:a,"aria-pressed":o,"aria-keyshortcuts":n,children:[r&&g(B,{name:r}),g(`span`,{children:e}),n&&g(`span`,{class:`key`,"aria-hidden":`true`,children:n.split(` `)[0]?.replace(/^./,e=>e.toUpperCase())})]})}var cl=3e3;function H(e,t){let[n,r]=E({}),[i,a]=E(0),o=()=>a(e=>e+1);D(()=>{let n=!0,i=0;return e().then(e=>n&&r({value:e,inputs:t}),e=>{n&&(r({error:e,inputs:t}),tl(e)||el(e)===`limit_reached`)&&(i=window.setTimeout(o,cl))}),()=>{n=!1,clearTimeout(i)}},[...t,i]);let s=n.inputs?.every((e,n)=>e===t[n])??!1;return{value:n.value,error:n.error,fresh:s,retry:o}}function ll(e,t){let n=H(e,[]);return D(()=>{let e=()=>document.hidden||n.retry(),r=setInterval(e,t);return document.addEventListener(`visibilitychange`,e),()=>{clearInterval(r),document.removeEventListener(`visibilitychange`,e)}},[]),n}function ul({load:e,children:t}){return e.value===void 0?e.error===void 0?g(fl,{}):al(e.error)?g(pl,{icon:`warning`,text:v(e.error),alert:!0,children:g(V,{onClick:()=>ec(e.retry),children:L(`app.retry`)})}):g(dl,{text:v(e.error)}):g(z,{children:t(e.value)})}function dl({text:e}){return g(pl,{icon:`warning`,text:e,alert:!0,children:g(`a`,{class:`button`,href:M(``),children:L(`app.to_lobby`)})})}function fl(){return g(`div`,{class:`notice loading`,role:`status`,children:[g(`span`,{class:`spinner`}),L(`screen.wait`)]})}function pl({icon:e,text:t,alert:n,children:r}){return g(`div`,{class:`notice`,children:[g(B,{name:e}),g(`p`,{role:n?`alert`:void 0,children:t}),r&&g(`div`,{class:`row`,children:r})]})}var ml=Object.assign({"../pages/account/account.page.tsx":()=>F(()=>import(`./account.page-CyO_e0HS.js`).then(e=>()=>e.default),__vite__mapDeps([0]),import.meta.url),"../pages/boards/boards.page.tsx":()=>F(()=>import(`./boards.page-By5GWjnh.js`).then(e=>()=>e.default),__vite__mapDeps([1]),import.meta.url),"../pages/drills/drills.page.tsx":()=>F(()=>import(`./drills.page-BPpTgc8C.js`).then(e=>()=>e.default),__vite__mapDeps([2,3]),import.meta.url),"../pages/history/history.page.tsx":()=>F(()=>import(`./history.page-DeVbgwZ5.js`).then(e=>()=>e.default),__vite__mapDeps([4]),import.meta.url),"../pages/league/league.page.tsx":()=>F(()=>import(`./league.page-DxvxV842.js`).then(e=>()=>e.default),__vite__mapDeps([5]),import.meta.url),"../pages/link/link.page.tsx":()=>F(()=>import(`./link.page-DQHrk8Ot.js`).then(e=>()=>e.default),__vite__mapDeps([6]),import.meta.url),"../pages/lobby/lobby.page.tsx":()=>F(()=>import(`./lobby.page-DbtD3gNq.js`).then(e=>()=>e.default),__vite__mapDeps([7]),import.meta.url),"../pages/match/match.page.tsx":()=>F(()=>import(`./match.page-LzbmpJYg.js`).then(e=>()=>e.default),__vite__mapDeps([8,9,10]),import.meta.url),"../pages/new/new.page.tsx":()=>F(()=>import(`./new.page-CcDj-pOK.js`).then(e=>()=>e.default),__vite__mapDeps([11]),import.meta.url),"../pages/play/play.page.tsx":()=>F(()=>import(`./play.page-DGZbLJJM.js`).then(e=>()=>e.default),[],import.meta.url),"../pages/queue/queue.page.tsx":()=>F(()=>import(`./queue.page-CJ_SnvpF.js`).then(e=>()=>e.default),__vite__mapDeps([12,10]),import.meta.url),"../pages/replay/replay.page.tsx":()=>F(()=>import(`./replay.page-C0KMIDNi.js`).then(e=>()=>e.default),__vite__mapDeps([13]),import.meta.url),"../pages/skill/skill.page.tsx":()=>F(()=>import(`./skill.page-JMxBaYNI.js`).then(e=>()=>e.default),__vite__mapDeps([14]),import.meta.url),"../pages/stats/stats.page.tsx":()=>F(()=>import(`./stats.page-DLUYZ25p.js`).then(e=>()=>e.default),__vite__mapDeps([2,15]),import.meta.url),"../pages/summit/summit.page.tsx":()=>F(()=>import(`./summit.page-BkBRnRwg.js`).then(e=>()=>e.default),__vite__mapDeps([16,17,18]),import.meta.url),"../pages/watch/watch.page.tsx":()=>F(()=>import(`./watch.page-Bh-RP9XJ.js`).then(e=>()=>e.default),[],import.meta.url)}),hl=Object.assign({"../games/blackjack/blackjack.game.tsx":()=>F(()=>import(`./blackjack.game-Cj81ctGn.js`).then(e=>()=>e.default),__vite__mapDeps([14,19]),import.meta.url),"../games/ladder/ladder.game.tsx":()=>F(()=>import(`./ladder.game-CVLFmFvS.js`).then(e=>()=>e.default),__vite__mapDeps([16,20]),import.meta.url),"../games/summit/summit.game.tsx":()=>F(()=>import(`./summit.game-l-LTztE9.js`).then(e=>()=>e.default),__vite__mapDeps([16,17,8,21]),import.meta.url)});async function gl(e,t,n){let[r,i]=Object.entries(e).find(([e])=>e.endsWith(`/${t}`))??[];if(!r||!i)throw new nl(L(n));let a=i();return e[r]=()=>a,a}var _l=e=>gl(ml,`${e}.page.tsx`,`app.no_page`),eu=e=>gl(hl,`${e}.game.tsx`,`app.no_game`),tu=[100n,500n,2500n,10000n,50000n],nu=6;function ru({cents:e,label:t}){return g(`span`,{class:`chip chip-${tu.indexOf(e)}`,children:t})}function iu({cents:e}){let t=[],n=e;for(let e of tu.toReversed())for(;n>=e&&t.length<nu;n-=e)t.push(e);return g(`span`,{class:`stack`,"aria-hidden":`true`,children:t.map((e,t)=>g(`span`,{style:{"--level":t},children:g(ru,{cents:e})},t))})}function au({label:e,note:t,value:n,disabled:r,onChange:i}){return g(`label`,{class:`setting`,children:[g(`span`,{children:[e,t&&g(`small`,{children:t})]}),g(`input`,{type:`checkbox`,class:`switch`,checked:n,disabled:r,onChange:e=>i(e.currentTarget.checked)})]})}function ou({label:e,value:t,options:n,onChange:r}){let i=e=>{let t=n[e];t&&r(t[0])};return g(`label`,{class:`setting`,children:[g(`span`,{children:e}),g(`select`,{value:n.findIndex(([e])=>e===t),onChange:e=>i(e.currentTarget.selectedIndex),children:n.map(([,e,t],n)=>g(`option`,{value:n,disabled:t,children:e},e))})]})}function su({title:e,children:t,keys:n,class:r=``,onClose:i}){let a=se(null),o=()=>a.current?.close();return l(()=>a.current?.showModal(),[]),g(`dialog`,{ref:a,class:`sheet ${r}`,"aria-label":e,onClose:i,onClick:e=>e.target===a.current&&o(),children:[g(`div`,{class:`sheet-head`,children:[g(`h2`,{children:e}),g(`button`,{type:`button`,class:`round`,"aria-label":L(`app.close`),"aria-keyshortcuts":n,onClick:o,children:g(B,{name:`close`})})]}),g(`div`,{class:`sheet-body`,tabIndex:0,children:t})]})}function U({icon:e,label:t,look:n,...r}){let[i,a]=E(!1);return g(z,{children:[g(V,{class:n,icon:e,keys:r.keys,onClick:()=>a(!0),children:t??r.title}),i&&g(su,{...r,onClose:()=>a(!1)})]})}var cu=f(`sound`,!1),lu={card:[[0,.07,0]],chip:[[0,.03,2600],[.045,.04,3100]],turn:[[0,.25,587]],win:[[0,.25,659],[.09,.45,988]],swell:[[0,.12,523],[.05,.22,784]],omen:[[0,.5,147],[.3,.9,104]],fanfare:[523,659,784,1047,784,1047].map((e,t)=>[.13*t,.5,e])},W;function uu(e){let t=new AudioBuffer({length:2e3,sampleRate:16e3});return t.getChannelData(0).set(Array.from({length:t.length},()=>Math.random()-.5)),new AudioBufferSourceNode(e,{buffer:t})}function G(e,t=0){if(cu.peek()&&navigator.userActivation?.hasBeenActive!==!1){(W??=new AudioContext).resume();for(let[n,r,i]of lu[e]){let e=W.currentTime+n,a=i?new OscillatorNode(W,{type:`triangle`,frequency:i,detune:100*t}):uu(W),o=new GainNode(W);o.gain.setValueAtTime(.18,e).exponentialRampToValueAtTime(.001,e+r),a.connect(o).connect(W.destination),a.start(e),a.stop(e+r)}}}function du(){return g(`fieldset`,{class:`segments`,"aria-label":L(`app.language`),children:Object.keys(uc).map(e=>g(V,{pressed:I.value===e,onClick:()=>pc(e),children:g(`span`,{lang:e,children:uc[e].name})},e))})}function fu(){return g(U,{title:L(`app.settings`),icon:`settings`,look:`round`,children:[g(du,{}),g(au,{label:L(`app.sound`),value:cu.value,onChange:e=>{cu.value=e,G(`chip`)}}),g(`small`,{children:L(`welcome.note`)})]})}function pu({title:e,subtitle:t,back:n=`#`,onBack:r,balance:i,children:a}){let o=se(null);return D(()=>o.current?.focus({preventScroll:!0}),[]),D(()=>{document.title=e===`Feltwire`?e:`${e} · Feltwire`},[e]),g(`header`,{class:`bar`,children:[n!==null&&g(`a`,{class:`round`,href:n,"aria-label":L(r?`key.leave`:`key.back`),"aria-keyshortcuts":`q`,onClick:r,children:g(B,{name:`back`})}),g(`div`,{class:`titles`,children:[g(`h1`,{ref:o,tabIndex:-1,class:n===null?`brand`:void 0,children:e}),t&&g(`small`,{children:t})]}),i!==void 0&&g(`p`,{class:`purse`,children:[g(ru,{cents:500n}),g(`span`,{class:`unseen`,children:[L(`screen.balance`),` `]}),g(`b`,{children:N(i)})]}),a,g(fu,{})]})}function mu({children:e,narrow:t,...n}){return g(`div`,{class:t?`page narrow`:`page`,children:[g(pu,{...n}),g(`main`,{children:e})]})}var hu=({name:e,tag:t})=>`${e}#${t}`,gu=e=>e.normalize(`NFKC`).replace(/#.*|[\s\p{Cf}]/gu,``).toLowerCase(),_u=(e,t)=>e.name&&(e=>/^(you|あなた|나|)$|#[\p{L}\p{N}]{4}/iu.test(e.normalize(`NFKC`).replace(/[\s\p{DI}\u2800]/gu,``)))(e.name)||[...t].some(({name:t,tag:n})=>n!==e.tag&&gu(t)===gu(e.name))?hu(e):e.name,ed=(e,t=``)=>`${e}-${t.toLowerCase()}${10+Math.floor(90*Math.random())}`;function td(e){return[...(e.normalize(`NFC`).toLowerCase().replace(/['’]/g,``).match(/[\p{L}\p{N}._-]+/gu)??[]).join(`-`)].slice(0,40).join(``)}var nd=(e=0)=>String(Math.round(e)).replace(`-`,`−`),rd=({ratingBefore:e,ratingAfter:t})=>Math.round(t?.value??0)-Math.round(e?.value??0);function id({standing:e}){if(!e.ratingAfter)return null;let t=100n*BigInt(rd(e));return g(`span`,{class:`rating-change ${ac(t)}`,children:t?nc(t):`±0`})}var ad=()=>g(`span`,{class:`bot-mark`,children:L(`matches.bot`)}),od=({state:e})=>L(`match_state.${ti[e]?.toLowerCase()}`),sd=({standings:e})=>e.find(({tag:e})=>e===m.value?.player?.tag),cd=({standings:e},t)=>t.name?_u(t,e):L(`match.deleted`);function ld({left:e,idle:t,out:n},{state:r}){return e?L(`match.left`):t&&r===ti.DONE?L(`matches.idle`):n?L(`match.out`):``}function ud({standings:e},{heat:t}){return t?L(`match.heat`,{n:t}):e.some(e=>e.heat)?L(`match.final`):``}var dd=e=>e.state===ti.PLAYING&&sd(e)?.out===!1,fd=({standings:e,terms:t})=>`${L(`match.players`)} ${e.length}/${t?.players} · ${L(`match.buy_in`)} ${N(t?.buyInCents??0n)}`;function pd(e,t){let n=e.standings.find(e=>e.tag===t)??e.standings[0],r=e.terms?.rounds??0;if(!n)return``;let i=L(`match.round`,{round:Math.min(n.rounds+1,r),rounds:r});return[ud(e,n),i].filter(Boolean).join(` · `)}function md({match:e}){let t=sd(e),n=e.prizesCents.some(Boolean);return g(`table`,{class:`match-standings`,"aria-label":L(`match.standings`),children:[g(`thead`,{children:g(`tr`,{children:[g(`th`,{children:L(`board.rank`)}),g(`th`,{children:L(`board.player`)}),g(`th`,{children:L(`match.stack`)}),n&&g(`th`,{children:L(`match.prize`)}),e.league&&g(`th`,{children:L(`matches.rating`)})]})}),g(`tbody`,{children:e.standings.map((r,i)=>g(`tr`,{"aria-current":r===t||void 0,children:[g(`td`,{children:r.place}),g(`td`,{children:[g(`bdi`,{children:cd(e,r)}),r.bot&&g(ad,{}),g(`small`,{children:[ud(e,r),ld(r,e)].filter(Boolean).join(` · `)})]}),g(`td`,{children:N(r.stackCents)}),n&&g(`td`,{class:`gain`,children:r.prizeCents>0n&&N(r.prizeCents)}),e.league&&g(`td`,{children:[nd((r.ratingAfter??r.ratingBefore)?.value),` `,g(id,{standing:r})]})]},i))})]})}function hd({match:e}){return g(U,{title:L(`match.standings`),icon:`cup`,look:`aid`,children:[g(md,{match:e}),g(`small`,{children:L(`matches.sitting_out`)})]})}var[gd,_d]=[2e3,15e3],ef=c([]),tf=c([]),nf=0,rf=e=>`${e.name} ${sd(e)?.heat}`,af=ce(()=>ef.value.filter(dd).map(e=>({match:e,noticed:tf.value.includes(rf(e))})));function of(e){tf.value=[...tf.value,rf(e)]}async function sf(){let{matches:e}=await O.listMatches({entered:!0}).catch(()=>({matches:ef.peek()}));ef.value=e,tf.value=tf.value.filter(t=>e.some(e=>rf(e)===t)),clearTimeout(nf),nf=window.setTimeout(cf,e.length>0?gd:_d)}function cf(){document.hidden&&ef.peek().length===0?nf=window.setTimeout(cf,gd):sf()}function lf(){H(sf,[]);let e=af.value.find(({noticed:e})=>!e)?.match,t=H(async()=>e&&P(()=>import(`./Summons-Djpe3nDG.js`),__vite__mapDeps([22]),import.meta.url),[e?.name]).value;return e&&t?g(t.Summons,{match:e},e.name):null}var uf=`?A23456789TJQK`,df=`cdhs`,ff=e=>e>>2,pf=e=>e&3,mf=e=>e===10?`10`:uf.charAt(e),hf=e=>e>1&&e<=10?String(e):L(`rank.${uf[e]}`);function gf(e){return hc(e.map(e=>e?L(`card.name`,{rank:hf(ff(e)),suit:L(`suit.${df[pf(e)]}`)}):L(`card.face_down`)))}function _f(e){return(e.match(/[^\s,]+/g)??[]).map(e=>{let[,t,n]=/^(10|[2-9atjqk])([cdhs])$/.exec(e.toLowerCase())??[];if(!t||!n)throw new nl(L(`ladder.refused.notation`));return 4*uf.indexOf(t===`10`?`T`:t.toUpperCase())+df.indexOf(n)})}var ep=[`M10 0a4.6 4.6 0 00-3.7 7.3 4.7 4.7 0 102.9 6.6C9 16.5 8.2 18.7 6.5 20h7c-1.7-1.3-2.5-3.5-2.7-6.1a4.7 4.7 0 102.9-6.6A4.6 4.6 0 0010 0z`,`M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z`,`M10 20C7.5 15 .5 11 .5 5.7.5 0 8.3-1 10 4.6 11.7-1 19.5 0 19.5 5.7 19.5 11 12.5 15 10 20z`,`M10 0C7.5 4.5 1 8 1 12.3c0 4.3 5.5 5.5 8 2.2-.3 2.5-1 4.2-2.5 5.5h7c-1.5-1.3-2.2-3-2.5-5.5 2.5 3.3 8 2.1 8-2.2C19 8 12.5 4.5 10 0z`],tp=[[[],[40,100]],[[],[40,70,100]],[[42,98],[]],[[42,98],[70]],[[40,70,100],[]],[[38,70,102],[54]],[[38,70,102],[54,86]],[[32,56,84,108],[70]],[[32,58,82,108],[45,95]]],np=[`M40 39c-2-9 13-13 19-6l6-6c1 5-1 9-5 12z`,`M42 38l-2-9 6 4 4-8 4 8 6-4-2 9z`,`M41 38l-1-13 5 5 5-7 5 7 5-5-1 13z`],rp=`rotate(180 50 70)`;function ip({suit:e,x:t,y:n,size:r}){let i=r/20;return g(`path`,{d:ep[e],transform:`translate(${t} ${n}) scale(${i}) translate(-10 -10)`})}function ap({suit:e}){return g(`svg`,{class:`suit suit-${e}`,viewBox:`0 0 20 20`,"aria-hidden":`true`,children:g(`path`,{d:ep[e]})})}var op=()=>g(`rect`,{class:`frame`,x:`31`,y:`18`,width:`38`,height:`104`,rx:`3`});function sp({rank:e}){let t=g(z,{children:[g(`path`,{d:`M31.5 70c0-13 8-16 18.5-17 10.5 1 18.5 4 18.5 17z`}),g(`path`,{class:`gilt`,d:`M41 54l9 13 9-13-9 3z`}),g(`path`,{class:`hair`,d:e===12?`M42 37h16l5 19H37z`:`M41 37h18l1 13H40z`}),g(`path`,{class:`skin`,d:`M43.5 38h13v9a6.5 7.5 0 01-13 0z`}),e===13&&g(`path`,{class:`hair`,d:`M43 48l7 2 7-2-2 8-5 4-5-4z`}),g(`path`,{class:`hair`,d:`M46 43h2v2h-2zM52 43h2v2h-2z`}),g(`path`,{class:e===11?void 0:`gilt`,d:np[e-11]})]});return g(z,{children:[g(op,{}),t,g(`g`,{transform:rp,children:t}),g(`path`,{class:`gilt`,d:`M31 68.5h38v3H31z`})]})}function cp({rank:e,suit:t}){if(e>10)return g(sp,{rank:e});let[n,r]=tp[e-2]??[[],[70]],i=e===1?46:e<4?22:15,a=[...n.flatMap(e=>[41,59].map(t=>({x:t,y:e}))),...r.map(e=>({x:50,y:e}))];return g(z,{children:[e>1&&g(op,{}),a.map(({x:e,y:n})=>g(`g`,{transform:n>70?`rotate(180 ${e} ${n})`:void 0,children:g(ip,{suit:t,x:e,y:n,size:i})},`${e} ${n}`))]})}function lp({rank:e,suit:t}){let n=g(z,{children:[g(`text`,{x:`16.5`,y:`29`,textLength:e===10?26:void 0,lengthAdjust:`spacingAndGlyphs`,children:mf(e)}),g(ip,{suit:t,x:16.5,y:45,size:18})]});return g(`svg`,{viewBox:`0 0 100 140`,"aria-hidden":`true`,children:[g(`g`,{class:`corner`,children:n}),g(`g`,{class:`picture`,children:[g(cp,{rank:e,suit:t}),g(`g`,{transform:rp,children:n})]}),g(`g`,{class:`plain`,children:g(ip,{suit:t,x:66,y:108,size:44})})]})}function up({card:e,class:t=``}){return g(`span`,{class:`card ${e?`suit-${pf(e)}`:`back`} ${t}`,role:`img`,"aria-label":gf([e]),children:e>0&&g(lp,{rank:ff(e),suit:pf(e)})})}function dp({cards:e,children:t}){return g(`span`,{class:`fan`,style:{"--count":e.length},children:[e.map((e,t)=>g(up,{card:e},t)),t]})}function fp({dealer:e}){let[t,n]=E(void 0),[r,i]=E(!1),[a,o]=E(e.inviteNeeded&&!u.value),s=ps.value.params.get(`table`),c=e=>{a&&(u.value=String(e.get(`invite`)).trim()),i(!0),ls(String(e.get(`name`)).trim()).catch(e=>{el(e)===`invite_needed`&&o(!0),n(e),i(!1)})};return g(`form`,{class:`welcome`,onSubmit:e=>{e.preventDefault(),c(new FormData(e.currentTarget))},children:[g(`div`,{class:`spread`,"aria-hidden":`true`,children:g(dp,{cards:_f(`Qd Kh As`)})}),g(`h1`,{class:`brand`,children:`Feltwire`}),g(`p`,{children:s?L(`welcome.table`,{table:s}):L(`menu.tagline`)}),ts.value&&g(`p`,{role:`status`,children:L(`sign_in.signed_out`)}),g(`label`,{class:`field`,children:[L(`welcome.name`),g(`input`,{name:`name`,required:!0,maxLength:32,pattern:`.*\\S.*`,autoComplete:`nickname`,enterKeyHint:`go`})]}),a&&g(`label`,{class:`field`,children:[L(`welcome.invite`),g(`input`,{name:`invite`,required:!0,autoComplete:`off`,autoCapitalize:`none`,spellcheck:!1})]}),t!==void 0&&g(`p`,{class:`problem`,role:`alert`,children:v(t)}),g(V,{class:`primary`,disabled:r,children:L(`welcome.enter`)}),g(`a`,{class:`button quiet`,href:M(`link`,{next:location.hash.slice(1)}),children:L(`players.have_code`)}),g(`small`,{children:L(`welcome.note`)}),g(du,{})]})}function pp({page:e,params:t}){let n=H(()=>_l(e),[]);return n.value?g(n.value,{params:t}):n.error?g(mu,{title:`Feltwire`,children:g(ul,{load:n,children:()=>null})}):g(fl,{})}function mp(){let{page:e,params:t}=ps.value,n=H(ss,[]);return H(()=>_l(e),[]),m.value||e===`link`&&n.value?g(z,{children:[m.value&&g(lf,{}),g(pp,{page:e,params:t},M(e,t))]}):g(`main`,{class:`front`,children:g(ul,{load:n,children:e=>g(fp,{dealer:e})})})}function hp(e){return e.key===` `?`Space`:/^[!-~]$/.test(e.key)?e.key.toLowerCase():/^Key(.)$/.exec(e.code)?.[1]?.toLowerCase()??e.key}function gp(e){if(e.defaultPrevented||e.ctrlKey||e.metaKey||e.altKey)return!0;let t=e.key===`Enter`||e.key===` `?`input, select, textarea, button, a, summary`:`input, select, textarea`;return e.target instanceof Element&&e.target.matches(t)}function _p(e){gp(e)||em(e)}function em(e){if(e.repeat)return;let t=(document.querySelector(`dialog[open]`)??document).querySelector(`[aria-keyshortcuts~="${CSS.escape(hp(e))}"]`);t&&(e.preventDefault(),t.click())}function tm(e){let t=se(e);t.current=e,l(()=>{let e=e=>{gp(e)||document.querySelector(`dialog[open]`)||t.current(hp(e))&&e.preventDefault()};return document.addEventListener(`keydown`,e),()=>document.removeEventListener(`keydown`,e)},[])}function nm(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name===`Uint8Array`&&`BYTES_PER_ELEMENT`in e&&e.BYTES_PER_ELEMENT===1}var K=e=>e?`"${e}" `:``,rm=(e,t)=>Object.prototype.hasOwnProperty.call(e,t);function im(e,t=``){if(typeof e!=`number`)throw TypeError(K(t)+`expected number, got `+typeof e);if(!Number.isSafeInteger(e)||e<0)throw RangeError(K(t)+`expected integer >= 0, got `+e);return e}function am(e,t=`outputLen`){if(im(e,t),e>=2**29)throw RangeError(K(t)+`expected fewer than 2^29 bytes`);return e}function om(e,t=``){if(typeof e!=`boolean`)throw TypeError(K(t)+`expected boolean, got type=`+typeof e);return e}function sm(e,t,n=``){if(nm(e)&&(t===void 0||e.length===t))return e;t!==void 0&&im(t,`length`);let r=nm(e),i=t===void 0?``:` of length ${t}`,a=r?`length=${e.length}`:`type=${typeof e}`,o=K(n)+`expected Uint8Array`+i+`, got `+a;throw r?RangeError(o):TypeError(o)}var cm=(e,t)=>{if(typeof e!=`object`||!e||Array.isArray(e)||Object.prototype.toString.call(e)!==`[object Object]`)throw TypeError(K(t===`object`?``:t)+`expected object, got type=`+typeof e)},lm=(e,t)=>{if(cm(e,t),ArrayBuffer.isView(e))throw TypeError(`"${t}" expected object, got ArrayBuffer view`);if(rm(e,`__proto__`))throw TypeError(`"${t}.__proto__" is not allowed`)};function um(e,t=!0){if(t!==!0&&t!==!1)throw TypeError(`"checkFinished" expected boolean, got type=`+typeof t);if(e.destroyed)throw Error(`hash was destroyed`);if(t&&e.finished)throw Error(`digest() was already called`)}function dm(e,t){sm(e,void 0,`output`);let n=t.outputLen;if(!(e.length>=n))throw RangeError(`"output" expected length >= `+n)}function fm(e){return new Int32Array(e.buffer,e.byteOffset,Math.floor(e.byteLength/4))}function pm(...e){for(let t=0;t<e.length;t++)e[t].fill(0)}function mm(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}var hm=new Uint8Array(new Uint32Array([287454020]).buffer)[0]===68;function gm(e){return e<<24&0xff000000|e<<8&0xff0000|e>>>8&65280|e>>>24&255}var _m=hm?e=>e:function(e){for(let t=0;t<e.length;t++)e[t]=gm(e[t]);return e},eh=typeof Uint8Array.from([]).toHex==`function`&&typeof Uint8Array.fromHex==`function`,th=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,`0`));function nh(e){if(typeof e!=`string`)throw TypeError(`string expected`);let t=new TextEncoder().encode(e);try{return new Uint8Array(t)}finally{pm(t)}}function rh(e,t,n=`opts`,r=[]){lm(e,`defaults`),t!==void 0&&lm(t,n);let i=Object.assign(Object.create(null),e,t);if(t===void 0)return i;let a=Object.getPrototypeOf(t);if((a===Object.prototype||a===null)&&Object.getOwnPropertyNames(t).length===Object.keys(t).length)return i;for(let n of r.concat(Object.keys(e)))if(rm(t,n))Object.prototype.propertyIsEnumerable.call(t,n)||(i[n]=t[n]);else if(n in t){for(let e=a;e!==null;e=Object.getPrototypeOf(e))if(rm(e,n)){if(e===Object.prototype)break;throw TypeError(`"${n}" option must be an own property`)}}return i}function ih(e){let t;try{return t=new Uint8Array(am(e.outputLen)),e.digestInto(t),t}catch(n){throw t&&pm(t),e.destroy(),n}}function ah(e,t,n,r=!1){let i=Uint8Array.prototype,a=Object.getPrototypeOf,o=ArrayBuffer.isView,s=Object.prototype.hasOwnProperty,c=Object.getOwnPropertyDescriptor(a(i),Symbol.toStringTag).get;return Object.freeze(Object.assign((l,A)=>r&&A!==void 0||!o(l)||a(l)!==i||c.call(l)!==`Uint8Array`||s.call(l,`length`)||s.call(l,`buffer`)||s.call(l,`byteOffset`)||s.call(l,`byteLength`)||l.length>t?e(l,A):n(l,l.length),e))}function oh(e,t,n){let r=t(void 0);return e.outputLen=r.outputLen,e.blockLen=r.blockLen,e.canXOF=r.canXOF,e.create=e=>t(e),n&&Object.assign(e,n),Object.freeze(e)}function sh(e,t){return oh((t,n)=>{let r=e(n);try{return r.update(t).digest()}catch(e){throw r.destroy(),e}},e,t)}function ch(e,t){return oh((t,n)=>function(e,t){try{return am(e.outputLen),e.update(t).digest()}catch(t){throw e.destroy(),t}}(e(n),t),e,t)}var lh=e=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,e])}),uh=50,q=f(`shoes`,[]),dh=e=>q.value.find(t=>t.id===e);function J(e,t){q.value=q.value.map(n=>n.id===e?{...n,...t(n)}:n)}var fh=(...e)=>e.filter(Boolean).map(e=>L(`content.sentence`,{text:e.replace(/^[a-z](?=[a-z])/,e=>e.toUpperCase())})).join(` `);function ph(e){if(!e)return``;let{id:t,text:n,count:r}=e,i=e.parts.map(ph);if(!t)return n+fh(...i);if(i.length>0)return i.join(L(t));let a=Object.entries(e.blanks).map(([e,t])=>[e,ph(t)]);return L(t,{count:r,...Object.fromEntries(a)})}var mh=(e,t)=>R(`${e}.${t}`)?L(`${e}.${t}`):t.replaceAll(`_`,` `),hh=e=>mh(`side`,e),gh=e=>Object.values(e).reduce((e,t)=>e+t,0n),_h=()=>Array.from({length:52},(e,t)=>t+4),eg=class{people=c(new Map);spectators=c(0);standings=c([]);betting=c(!1);paused=c(!1);missed=c(``);apply({kind:e},t){switch(e.case){case`snapshot`:for(let t of e.value.occupants)this.meet(t);this.spectators.value=e.value.spectators,this.standings.value=e.value.standings,this.enter(e.value.phase),this.missed.value=``;break;case`occupant`:this.meet(e.value),e.value.position===t&&!e.value.sittingOut&&(this.missed.value=``);break;case`phase`:this.enter(e.value);break;case`roundStarted`:this.betting.value=!1;break;case`roundEnded`:this.standings.value=e.value.standings;break;case`audience`:this.spectators.value=e.value.spectators;break;case`missed`:{let t=`missed.${gc(tn,e.value.cause)}`;this.missed.value=R(t)?L(t):``}}}enter(e){this.betting.value=e?.turn===void 0,this.paused.value=e?.paused??!1}meet(e){if(!e.tag)return;let t=[...this.people.peek()].filter(([t])=>t!==e.tag);this.people.value=new Map([...t.slice(-49),[e.tag,e]])}},tg=e=>e.replace(`:`,` #`);function ng(e){let t=e?.game,n=t?.case===`blackjack`?`title.${t.value.name||t.value.preset||`custom`}`:`${t?.case}.title`;return R(n)?L(n):t?.case??`?`}var Y=e=>e.payoutCents-e.stakedCents,rg=e=>e.betCents>0n&&Y(e)>=3n*e.betCents;function ig(e){let t=Y(e);return e.stakedCents===0n?``:t===0n?L(`table.even`):L(t>0n?`table.you_win`:`table.you_lose`,{amount:t>0n?t:-t})}var ag=class{kind;info;position=c(-1);occupants=c(new Map);turn=c(-1);bettor=c(-1);clock=c(void 0);paused=c(!1);purse=c(void 0);result=c(void 0);lines=c([]);company=new eg;rules;game;round=0n;lastBet=0n;lastSides={};constructor(e,t){this.kind=e,this.info=t,this.rules=t.settings?.rules??j(dr),this.game=e.open(this)}get seats(){return this.info.settings?.seats??1}get title(){return this.info.settings?.title||this.info.name||tg(this.info.match)||ng(this.rules)}get practice(){return this.info.settings?.practice!==void 0}get tableChips(){return(this.purse.value??this.info).tableChips}get staked(){let e=this.position.value;return!!this.occupants.value.get(e)?.betCents||e!==-1&&e===this.turn.value}get challengeOver(){let e=this.purse.value?.challenge;return e===ii.WON||e===ii.LOST}name(e){let t=this.occupants.value.get(e);return t?.name?_u(t,this.occupants.value.values()):L(`table.seat`,{n:e+1})}tell(e){let t=this.lines.peek();this.lines.value=[...t.slice(-59),{id:(t.at(-1)?.id??0)+1,text:e}]}ask(e){let{question:t,balanceCents:n}=e;if(t.case===`challengeOver`)return L(t.value.challenge===ii.WON?`challenge.won`:`challenge.lost`,{balance:n});if(t.case!==`bet`)return this.game.ask(e);let{minCents:r,maxCents:i}=t.value;return t.value.mayPlayFree&&(i<r||i===0n)?L(`prompt.only_free`):i<r?L(`prompt.broke`,{balance:n,min:r}):L(`bet.ask`,{min:r,max:i})}apply(e,t){let{kind:n}=e;switch(this.company.apply(e,this.position.value),n.case){case`snapshot`:this.load(n.value,t);break;case`prompt`:this.open(n.value,t);break;case`settled`:this.settle(n.value);break;case`pause`:this.paused.value=n.value.paused,this.clock.value=void 0;break;case`missed`:this.tell(this.company.missed.value);break;case`steps`:this.game.follow(n.value);break;case`occupant`:this.occupy(n.value);break;case`vacated`:this.tell(L(`table.leaves`,{name:this.name(n.value.position)})),this.seat([...this.occupants.value.values()].filter(({position:e})=>e!==n.value.position));break;case`phase`:this.enter(n.value,t);break;case`roundStarted`:this.start(n.value);break;case`shoeCommitted`:this.game.shuffle?.();break;case`purse`:n.value.tableChips!==this.tableChips&&this.tell(L(n.value.tableChips?`table.table_chips`:`table.own_chips`)),n.value.challenge===ii.OPEN&&this.challengeOver&&this.startAfresh(),this.purse.value=n.value}}startAfresh(){this.result.value=void 0,this.lastBet=0n,this.lastSides={}}seat(e){this.occupants.value=new Map(e.map(e=>[e.position,e]))}load(e,t){this.position.value=e.position,this.purse.value=e.purse,this.paused.value=!1,this.result.value=void 0,e.phase&&this.enter(e.phase,t),this.seat(e.occupants),this.lastBet=this.occupants.value.get(e.position)?.betCents||e.lastResult?.betCents||this.lastBet,this.game.load(e),e.prompt&&this.open(e.prompt,t)}wind(e,t){this.clock.value=e&&{from:t,to:t+ue(e)}}open(e,t){this.purse.value&&(this.purse.value={...this.purse.value,balanceCents:e.balanceCents}),this.wind(e.timeLeft,t);let n=e.timeLeft&&L(`prompt.seconds`,{count:Math.ceil(ue(e.timeLeft)/1e3)});this.tell(n?`${this.ask(e)} ${n}`:this.ask(e))}enter(e,t){if(e.turn===void 0){let t=e.bettor===void 0?{sittingOut:!1}:{},n=e.round===this.round?t:{sittingOut:!1,betCents:0n};this.seat([...this.occupants.value.values()].map(e=>({...e,...n})))}this.round=e.round,this.turn.value=e.turn??-1,this.bettor.value=e.bettor??-1,this.wind(e.timeLeft,t)}occupy(e){let{position:t,betCents:n}=e,r=_u(e,this.occupants.value.values());t!==this.position.value&&(this.occupants.value.has(t)?n&&this.tell(L(`table.bets`,{name:r,bet:n})):this.tell(L(`table.sits_down`,{name:r}))),this.seat([...this.occupants.value.values(),e])}start(e){this.result.value=this.clock.value=void 0,this.bettor.value=-1,this.game.start(e);let t=e.bets.find(({position:e})=>e===this.position.value),n=t?.amountCents;t&&(this.lastSides=Object.fromEntries(t.sideBets.map(({name:e,amountCents:t})=>[e,t]))),this.lastBet=n??this.lastBet;let r=L(`table.round`,{round:Number(e.round)});this.tell(n?`${r} ${L(`table.you_bet`,{bet:n})}`:r)}settle({result:e,purse:t}){e&&(this.result.value=e,this.purse.value=t??this.purse.value,this.game.settle?.(e),this.tell(t?`${ig(e)} ${L(`bet.balance`,{balance:t.balanceCents})}`:ig(e)))}},og=new WeakMap;function sg(e){let t=og.get(e)??O.describeRules({rules:e.rules}).then(({descriptions:e})=>e[0]);return og.set(e,t),t.catch(()=>og.delete(e)),t}var cg=e=>H(()=>sg(e),[e]).value,lg=(e,t)=>L(e<0?`rules.player_edge`:`rules.house_edge`,{edge:ic(Math.abs(e),t)}),ug=200,dg=5;function fg({table:e}){let t=e.clock.value,[,n]=E(0);if(D(()=>{let e=t&&setInterval(()=>n(Date.now()),ug);return()=>clearInterval(e)},[t]),!t)return null;let r=Math.max(t.to-Date.now(),0),i=Math.ceil(r/1e3);return g(`span`,{class:i<=dg?`clock urgent`:`clock`,style:{"--left":r/(t.to-t.from)},role:`timer`,"aria-label":L(`prompt.seconds`,{count:i}),children:function(e){let[t,n]=[Math.floor(e/60),Math.floor(e/3600)];return t>99?n>47?`${Math.floor(n/24)}d`:`${n}h`:e>99?`${t}′`:String(e)}(i)})}var pg=[85,235,15,160,305,55,195],mg=e=>({"--seat":e===void 0?`#aebbb2`:`oklch(0.82 0.12 ${pg[e%pg.length]})`});function hg({person:{name:e,position:t,owner:n,away:r}}){return g(`span`,{class:r?`avatar away`:`avatar`,style:mg(t),title:n?L(`company.host`):e,children:n?g(`svg`,{viewBox:`0 0 24 24`,role:`img`,"aria-label":L(`company.host`),children:g(`path`,{d:`M4 18L2.5 7 8 11.5 12 4l4 7.5L21.5 7 20 18z`})}):g(`span`,{"aria-hidden":`true`,"data-initial":[...e][0]?.toUpperCase()})})}function gg({table:e,position:t}){let n=e.occupants.value.get(t);return g(`span`,{class:`nameplate`,children:[n&&g(hg,{person:n}),g(`bdi`,{children:t===e.position.value?L(`hand.you`):e.name(t)})]})}var _g=16,e_=class{alarm;shoe=c(void 0);rules=``;betOn;following;constructor(e){this.alarm=e}bet({question:e,round:t}){let n=this.shoe.value;if(!n)return;let r=i(n.id);if(this.betOn=r,dh(r)||function(e){let t=[e,...q.value],n=t.findLast(({verdict:e})=>e&&!e.fault);q.value=t.length>uh?t.filter(e=>e!==(n??t.at(-1))):t}({id:r,commitment:i(n.commitment),rules:this.rules,at:Date.now(),rounds:[]}),e.case!==`bet`||!e.value.takesSeed)return;let a=dh(r)?.seed?.bytes??i(crypto.getRandomValues(new Uint8Array(_g)));return J(r,()=>({seed:{bytes:a,round:Number(t),taken:!1}})),re(a)}observe(e,{kind:t}){if(!e.practice){if(t.case===`snapshot`)this.sitDown(e,t.value);else if(t.case===`shoeCommitted`)this.shoe.value=t.value;else if(t.case===`roundStarted`)this.start(e,t.value);else if(t.case===`shoeRetired`)this.retire(e,t.value);else if(t.case===`steps`&&this.following){let n=i(A(mr,e.kind.evidence?.(t.value)??t.value));J(this.following,({rounds:e})=>({rounds:e.map(t=>t===e.at(-1)?{...t,steps:[...t.steps,n]}:t)}))}}}sitDown(e,{shoe:t,phase:n,position:r,occupants:a,lastResult:o}){this.shoe.value=t,this.rules=i(A(dr,e.rules)),this.betOn=this.following=void 0;let s=n?.turn!==void 0&&a.some(e=>e.position===r&&e.betCents)?n.round:o?.round;t&&s&&this.tookBet(i(t.id),s)}tookBet(e,t){J(e,({seed:e})=>e?.round===Number(t)?{seed:{...e,taken:!0}}:{})}start(e,{round:t,bets:n}){let r=n.some(({position:t})=>t===e.position.value);this.following=r?this.betOn??i(this.shoe.value?.id??new Uint8Array):void 0,this.following&&(this.tookBet(this.following,t),J(this.following,({rounds:t})=>({rounds:[...t,{before:e.game.dealt?.()??0,steps:[]}]})))}async retire(e,t){let n=await(await P(()=>import(`./check-wvlfR-2m.js`),[],import.meta.url).catch(()=>void 0))?.check(t,async()=>e.kind);n?.fault?this.alarm():n&&e.tell(L(`shoe.verified`))}},t_=80,n_=matchMedia(`(prefers-reduced-motion: reduce)`),r_=class{queue=[];timer=0;add(e,t){this.queue.push({pauseMs:e,show:t}),n_.matches||document.hidden||this.queue.length>t_?this.flush():this.timer||this.advance()}flush(){clearTimeout(this.timer),this.timer=0,b(()=>{for(let{show:e}of this.queue.splice(0))e()})}advance(){for(;this.queue[0]?.pauseMs===0;)this.queue.shift()?.show();let e=this.queue[0];e&&(this.timer=window.setTimeout(()=>{this.timer=e.pauseMs=0,b(()=>this.advance())},e.pauseMs))}},i_=1000n,a_=(e,{minCents:t,maxCents:n})=>e<t?t:e>n?n:e,X=e=>String(e/100n);function o_(e){let t=/^(\d+|\d{1,3}(?:,\d{3})+)(?:\.0{0,2})?$/.exec(e.normalize(`NFKC`).trim())?.[1];return t===void 0?void 0:100n*BigInt(t.replaceAll(`,`,``))}function s_(e,t,n){let r=[n.minCents];for(let e=1n;100n*e<n.maxCents;e*=10n)r.push(100n*e,100n*(5n*e/2n),500n*e);let i=[...r,n.maxCents].map(e=>a_(e,n)).sort((e,t)=>Number(e-t));return(t?i.find(t=>t>e):i.findLast(t=>t<e))??a_(e,n)}var c_=class{round;limits;changes=c([]);first;last;balance;constructor(e,t,n){this.round=t,this.limits=n;let{lastBet:r,purse:i}=e,a=n.sideBets?e.lastSides:{};this.balance=i.value?.unlimited?void 0:i.value?.balanceCents,this.last=r>0n?{text:X(r),sides:a}:void 0;let o=e=>this.balance===void 0||e<this.balance,s=[r,i_].find(e=>e>0n&&e===a_(e,n)&&o(e))??n.minCents;this.first={text:X(s),sides:o(s+gh(a))?a:{}}}get entry(){return this.changes.value.at(-1)??this.first}get text(){return this.entry.text}get cents(){return o_(this.text)??0n}get sides(){return this.entry.sides}get possible(){return this.limits.maxCents>=this.limits.minCents&&this.limits.maxCents>0n}get changed(){return this.changes.value.length>0}get mayRebet(){let{last:e,sides:t}=this;if(!e)return!1;let n=n=>(t[n]??0n)!==(e.sides[n]??0n);return this.cents!==o_(e.text)||Object.keys({...t,...e.sides}).some(n)}get problem(){let{minCents:e,maxCents:t}=this.limits;return o_(this.text)===void 0?L(`bet.whole`,{min:e,max:t}):this.cents<e?L(`bet.too_low`,{min:e}):this.balance!==void 0&&!this.covers(this.sides)?L(`bet.too_dear`,{balance:this.balance}):this.cents>t?L(`bet.too_high`,{max:t}):void 0}type(e){this.change({text:e,by:`typing`})}typeKey(e){this.type((this.entry.by===`typing`?this.text:``)+e)}addChip(e){let t=this.entry.by===`chips`?this.cents+e:e;this.change({text:X(a_(t,this.limits)),by:`chips`})}choose(e){this.change({text:X(e)})}step(e){this.choose(s_(this.cents,e,this.limits))}double(){let e=this.limits.sideBets?.maxCents??0n,t=Object.entries(this.sides).map(([t,n])=>[t,2n*n>e?e:2n*n]);this.change({text:X(2n*this.cents),sides:Object.fromEntries(t),by:`chips`})}raiseSide(e){if(!this.limits.sideBets)return;let t=this.sides[e]??0n,n={...this.sides,[e]:s_(t,!0,this.limits.sideBets)},r=n[e]!==t&&this.covers(n)?n:{...this.sides,[e]:0n};this.change({sides:r,by:this.entry.by})}rebet(){this.change({...this.last})}clear(){this.change({text:X(this.limits.minCents),sides:{}})}undo(){this.changes.value=this.changes.value.slice(0,-1)}covers(e){return this.balance===void 0||this.cents+gh(e)<=this.balance}change(e){this.changes.value=[...this.changes.value,{text:this.text,sides:this.sides,...e}]}},l_=12,Z=f(`waiting`,[]);function Q(...e){Z.value=Z.value.filter(({tableId:t,href:n})=>!e.includes(t)&&!e.includes(n))}async function u_({table:e,phase:t,lastResult:n}){let r=Z.value.find(({tableId:t})=>t===e?.id);if(!r||Number(t?.round)<=r.round)return;if(Q(r.tableId),Number(n?.round)===r.round)return n;let{rounds:i}=await O.listRounds({pageSize:20}).catch(()=>({rounds:[]}));return i.find(({tableId:e,result:t})=>e===r.tableId&&Number(t?.round)===r.round)?.result}var d_=2500,f_=350,p_=class{loadGame;table=c(void 0);prompt=c(void 0);asked=ce(()=>{let e=this.prompt.value;return(e?.question.case===`bet`||e?.question.case===`challengeOver`)&&e!==this.shownPrompt.value?void 0:e});reconnecting=c(!1);match=c(void 0);ended=c(void 0);remark=c(void 0);witness=new e_(()=>this.say(L(`fair.alarm`),!0));listeners=new Set;guardedUntil=c(void 0);shownPrompt=c(void 0);wager=c(void 0);stream;pacer=new r_;href=location.hash;inbox=Promise.resolve();answered=!1;leaving=!1;constructor(e,t){this.loadGame=t,this.stream=new io(po,e,{events:e=>{let t=Date.now();this.inOrder(()=>this.receive(e,t))},lost:e=>this.inOrder(()=>this.interrupt(e,!0)),ended:e=>this.inOrder(()=>this.interrupt(e,!1))});let n=typeof e==`object`&&`settings`in e&&e.settings?.rules?.game?.case;n&&t(n).catch(()=>{})}get openWager(){return this.asked.value?.question.case===`bet`?this.wager.value:void 0}get nextWager(){let e=this.table.value;return e?.staked&&this.wager.value?.round===e.round?this.wager.value:this.openWager}get betBegun(){let e=this.table.value;return!!(this.openWager?.changed||e?.staked&&e.round!==e.result.value?.round)}guard(e=f_){this.guardedUntil.value=Math.max(performance.now()+e,this.guardedUntil.peek()??0)}answer(e){let t=this.prompt.value;return!t||this.answered||(this.pacer.flush(),e.case===`bet`&&(e.value.seed=this.witness.bet(t)),!this.stream.send(e,t.turnId))?!1:(e.case===`bet`&&this.remember(t.round),this.answered=!0,this.guard(e.case===`bet`||e.case===`refill`||e.case===`again`?700:f_),this.remark.value=void 0,!0)}send(e){return this.stream.send(e)}hurry(){this.pacer.flush()}say(e,t=!1){this.remark.value={text:e,bad:t},this.table.value?.tell(e)}leave(){if(this.leaving)return;this.leaving=!0;let e=this.table.value?.info;e?.settings?.turnClock&&this.table.value?.position.value!==-1&&Q(e.id),this.stream.leave()}dispose(){this.pacer.flush(),this.leaving||(this.table.value?.staked||this.answered?this.close():this.leave())}inOrder(e){this.inbox=this.inbox.then(e).catch(e=>this.end(v(e)))}interrupt(e,t){e.reason===_.MATCH_WAITING||e.reason===_.MATCH_OVER?this.showStandings():t?(this.reconnecting.value=!0,this.closePrompt()):this.end(v(e),e.reason)}close(){this.stream.close(),this.closePrompt(),this.pacer.flush()}end(e,t){this.close(),(t===_.TABLE_NOT_FOUND||t===_.TABLE_CLOSED||t===_.REMOVED)&&Q(this.href),this.ended.value??={text:e,reason:t}}showStandings(){this.stream.close(),this.closePrompt(),Q(this.href),this.pacer.add(0,()=>{let e=M(`match`,{name:this.match.value?.name??``,played:`1`});setTimeout(()=>location.hash===this.href&&location.replace(e),this.table.value?d_:0)})}closePrompt(){this.answered=!1,this.prompt.value=void 0}remember(e){let t=this.table.value;if(!t||t.practice)return;let n=t.game.progress?.();{let r={tableId:t.info.id,round:Number(e),label:t.title,progress:n,href:this.href};Q(r.tableId,r.href),Z.value=[r,...Z.value].slice(0,l_)}}async receive(e,t){for(let n of e)n.kind.case===`snapshot`?await this.sitDown(n,n.kind.value,t):b(()=>this.take(n,t))}async sitDown(e,t,n){let{table:r}=t;if(!r)return;let i=r.settings?.rules,a=await this.loadGame(i?.game.case),[o,s]=await Promise.all([t.position===-1?void 0:u_(t),this.table.value?.info.id===r.id||!i?[]:Promise.resolve(a.describe(i)).catch(()=>[])]);this.pacer.flush(),b(()=>{let i=this.table.value,c=i?.info.id===r.id?i:new ag(a,r);this.table.value=c,c!==i&&c.tell(L(`table.welcome`,{title:c.title,rules:hc(s)})),this.closePrompt(),this.prompt.value=t.prompt,this.show(c,e,n),o?(c.apply(j(ri,{kind:{case:`settled`,value:{result:o}}}),n),this.say(L(`play.missed`,{result:ig(o)}))):c.staked?(this.remember(c.round),c.turn.value!==-1&&this.say(L(`table.resumed`))):this.reconnecting.value&&i&&this.say(L(i===c?`play.back`:`play.afresh`)),!c.staked&&t.position!==-1&&Q(r.id,this.href),this.reconnecting.value=!1})}take(e,t){let{kind:n}=e,r=this.table.value,i=r?.position.value,a=this.prompt.value;if(n.case===`match`&&this.pacer.add(0,()=>this.match.value=n.value),n.case===`matchStarted`&&sf(),r){if((n.case===`prompt`||n.case===`roundStarted`||n.case===`settled`||n.case===`refusal`&&n.value.turnId===a?.turnId||n.case===`occupant`&&n.value.position===i&&(n.value.betCents||n.value.sittingOut)||n.case===`phase`&&a?.question.case!==`bet`&&n.value.turn!==i)&&this.closePrompt(),n.case===`prompt`&&(this.prompt.value=n.value),n.case===`refusal`&&n.value.turnId&&this.say(ol(n.value),!0),n.case!==`steps`)this.pacer.add(0,()=>this.show(r,e,t));else for(let{steps:i,pauseMs:a,dealsCard:o}of r.kind.beats(n.value))this.pacer.add(a,()=>{o&&G(`card`),this.show(r,{...e,kind:{case:`steps`,value:i}},t)})}}present(e,t){let{question:n,round:r}=t,i=this.wager.value;n.case===`bet`&&(i?.round!==r||i.limits.maxCents!==n.value.maxCents)&&(this.wager.value=new c_(e,r,n.value)),this.shownPrompt.value=t}show(e,t,n){let{kind:r}=t;this.witness.observe(e,t),e.apply(t,n),r.case===`prompt`&&this.present(e,r.value),r.case===`snapshot`&&r.value.prompt&&this.present(e,r.value.prompt),r.case===`settled`&&(Q(e.info.id),r.value.result&&Y(r.value.result)>0n&&G(rg(r.value.result)?`fanfare`:`win`)),r.case===`prompt`&&e.game.progress?.()&&this.remember(e.round),r.case===`prompt`&&e.seats>1&&G(`turn`);for(let e of this.listeners)e(t)}},m_=100000n,h_=(e,t)=>ae(dr,{[e]:t});function g_(e,t,n){let r=new URLSearchParams(e===`blackjack`?{}:{game:e});for(let[e,n]of Object.entries(t))r.set(e,typeof n==`string`?n:JSON.stringify(n));return n&&r.set(`practice`,`1`),M(`play`,r)}var __=e=>/^(true$|false$|[[{])/.test(e)?JSON.parse(e):e;function e1(e){let{table:t,match:n,game:r=`blackjack`,practice:i,cards:a,seed:o,...s}=Object.fromEntries(e);if(t||n)return j(_r,{table:t,match:n});let c=h_(r,Object.fromEntries(Object.entries(s).map(([e,t])=>[e,__(t)])));if((i??a??o)===void 0)return j(_r,{settings:{rules:c}});let l=ae(fr,o?{seed:o}:{});return l.balanceCents=m_,l.cards=_f(a??``),j(_r,{settings:{rules:c,practice:l}})}var t1=5e3;function n1(...e){let t=ll(()=>O.getPlayer({}),t1);return D(()=>void(t.value&&t.retry()),e),t.value?.balanceCents}function r1(){let[{busy:e,error:t},n]=E({busy:!1});return{busy:e,problem:t!==void 0&&g(`p`,{class:`problem`,role:`alert`,children:v(t)}),run(e){n({busy:!0}),e().then(()=>n({busy:!1}),e=>n({busy:!1,error:e}))}}}function i1({text:e}){let t=H(async()=>(await P(async()=>{let{encode:e}=await import(`./dist-Ezvq3K_a.js`);return{encode:e}},[],import.meta.url)).encode(e,{border:3}).data,[e]).value??[],n=t.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``));return g(`svg`,{class:`qr`,viewBox:`0 0 ${t.length} ${t.length}`,role:`img`,"aria-label":L(`invite.code`),children:g(`path`,{d:n.join(``)})})}function a1({fragment:e}){let t=co+(e===`#`?``:e),n=se(null),[r,i]=E(!1);return g(z,{children:[g(i1,{text:t}),g(`input`,{ref:n,readOnly:!0,value:t,"aria-label":L(`invite.link`)}),g(`div`,{class:`row`,children:[g(V,{class:`primary`,onClick:()=>{n.current?.select(),i(document.execCommand(`copy`))},children:g(`span`,{"aria-live":`polite`,children:L(r?`invite.copied`:`invite.copy`)})}),`share`in navigator&&g(V,{onClick:()=>navigator.share({url:t}).catch(()=>i(!1)),children:L(`invite.share`)})]}),/^(localhost|127\.|\[::1\])/.test(location.hostname)&&g(`small`,{children:L(`invite.local`)})]})}function o1({page:e,params:t}){let n=u.value;return g(ul,{load:H(()=>O.checkInvite({invite:n}),[n]),children:({admits:r})=>g(z,{children:[g(`p`,{children:L(r?`invite.how`:`company.members_only`)}),g(a1,{fragment:M(e,r&&n?{...t,invite:n}:t)})]})})}function s1({table:e,look:t}){return g(U,{title:L(`invite.title`),label:L(`invite.label`),icon:`invite`,look:t,children:g(o1,{page:e?`play`:``,params:e?{table:e}:{}})})}function $({label:e,value:t}){return t?g(`p`,{children:[g(`small`,{children:e}),g(`code`,{children:function(e){if(sm(e),eh)return e.toHex();let t=[],n=``;for(let r of e)t.push(th[r]),t.length===4096&&(n+=t.join(``),t.length=0);return n+t.join(``)}(re(t))})]}):null}function c1({label:e,cards:t}){return g(`p`,{children:[g(`small`,{children:e}),g(`span`,{class:`compared`,children:t.map((e,t)=>g(up,{card:e},t))})]})}function l1({note:e}){let{verdict:t,seed:n}=e,r=L(`fair.pending`);return t&&(r=t.fault?L(`fair.fault.${t.fault}`):L(`fair.passed`,{count:t.cards})),g(`details`,{class:`shoe-note`,open:!!t?.fault,children:[g(`summary`,{children:[g(`span`,{class:t&&(t.fault?`loss`:`gain`),children:g(B,{name:t?t.fault?`warning`:`fair`:`clock`})}),g(`span`,{children:[r,g(`small`,{children:[ng(o(dr,re(e.rules))),` · `,_c(new Date(e.at))]})]}),g(B,{name:`next`})]}),g($,{label:L(`fair.commitment`),value:e.commitment}),n?.taken?g($,{label:L(`fair.seed`),value:n.bytes}):g(`small`,{children:L(`fair.no_seed`)}),g($,{label:L(`fair.secret`),value:t?.secret}),t?.cards?g(c1,{label:L(`fair.shown`),cards:t.shown}):null,t?.cards?g(c1,{label:L(`fair.due`),cards:t.due}):null]})}function u1({live:e}){let t=e&&i(e.id),n=t?dh(t):void 0,r=q.value.filter(e=>e!==n);return g(z,{children:[g(`ol`,{class:`fair-steps`,children:[g(`li`,{children:L(`fair.commits`)}),g(`li`,{children:L(`fair.seeds`)}),g(`li`,{children:L(`fair.reveals`)})]}),e&&g(`div`,{class:`live-shoe`,children:[g(`h3`,{children:L(`fair.live`)}),g($,{label:L(`fair.commitment`),value:n?.commitment??i(e.commitment)}),g($,{label:L(`fair.seed`),value:n?.seed?.taken?n.seed.bytes:void 0})]}),g(`div`,{class:`rows`,children:r.map(e=>g(l1,{note:e},e.id))}),r.length===0&&g(`small`,{children:L(`fair.none`)})]})}function d1({live:e,look:t=``}){let n=e&&i(e.id),r=q.value.some(e=>!e.verdict&&e.id!==n),{error:a}=H(async()=>r&&(await P(async()=>{let{checkRetired:e}=await import(`./check-wvlfR-2m.js`);return{checkRetired:e}},[],import.meta.url)).checkRetired(eu),[]),o=q.value.filter(({verdict:e})=>e?.fault).length,s=q.value.filter(({verdict:e})=>e?.cards).length,c=L(`fair.title`);return(o||s)&&(c=o?L(`fair.failed`,{n:o}):L(`fair.count`,{n:s})),g(U,{title:L(`fair.title`),label:c,icon:o?`warning`:s?`fair`:`shield`,look:`${t} ${o?`alarm`:s?`good`:``}`,children:[g(u1,{live:e}),a!==void 0&&g(`p`,{class:`problem`,children:v(a)})]})}var f1=e=>j(ri,{kind:e});function p1(e,t,n=1/0,r=[]){let{tableId:i,tableName:a,rules:o,bets:s,result:c}=t,l=Math.max(...s.map(({position:e})=>e))+1,A=new ag(e,j(pr,{id:i,name:a,settings:{rules:o,seats:l,noAdvice:!0}})),ee=s.map(({position:e,amountCents:t})=>{let{name:n,tag:i}=r.find(t=>t.position===e)??{};return{position:e,name:n,tag:i,betCents:t}}),b=t.steps?e.beats(t.steps):[],te=[f1({case:`snapshot`,value:{position:c?.position,occupants:ee}}),f1({case:`roundStarted`,value:{round:c?.round,bets:s}}),...b.slice(0,n).map(({steps:e})=>f1({case:`steps`,value:e}))];n>=b.length&&te.push(f1({case:`settled`,value:{result:c}}));for(let e of te)A.apply(e,0);return{table:A,beats:b.length}}function m1({wager:e}){let t=e=>()=>{G(`chip`),e()};return g(`div`,{class:`tray`,children:[tu.map(n=>g(`button`,{type:`button`,disabled:n>e.limits.maxCents,"aria-label":L(`bet.chip`,{amount:n}),onClick:t(()=>e.addChip(n)),children:g(ru,{cents:n,label:N(n)})},n)),g(V,{class:`aid`,icon:`twice`,keys:`x`,disabled:!e.cents,onClick:t(()=>e.double()),children:L(`bet.double`)}),g(V,{class:`aid`,icon:`undo`,keys:`u`,disabled:!e.changed,onClick:t(()=>e.undo()),children:L(`bet.undo`)}),e.mayRebet?g(V,{class:`aid`,icon:`repeat`,keys:`b`,onClick:t(()=>e.rebet()),children:L(`bet.rebet`)}):g(V,{class:`aid`,icon:`close`,onClick:t(()=>e.clear()),children:L(`bet.reset`)})]})}function h1({sitting:e,table:t,wager:n}){tm(e=>{if(/^[\d.,-]$/.test(e))n.typeKey(e);else if(e===`Backspace`)n.type(n.text.slice(0,-1));else if(e.startsWith(`Arrow`))n.step(e===`ArrowUp`||e===`ArrowRight`);else return!1;return!0});let{cents:r,sides:i,problem:a}=n;return g(`form`,{class:`wager`,onSubmit:t=>{t.preventDefault();let n=Object.entries(i).flatMap(([e,t])=>t?{name:e,amountCents:t}:[]);e.answer({case:`bet`,value:{amountCents:r,sideBets:n}})&&G(`chip`)},children:[g(m1,{wager:n}),g(`div`,{class:`row`,children:[g(`label`,{class:`amount`,children:[g(`small`,{children:L(`screen.bet`)}),g(`input`,{inputMode:`numeric`,autoComplete:`off`,maxLength:16,value:n.text,"aria-invalid":a!==void 0,onFocus:e=>e.currentTarget.select(),onInput:e=>n.type(e.currentTarget.value)})]}),n.limits.mayPlayFree&&g(g1,{sitting:e}),t.seats>1&&g(_1,{sitting:e}),g(V,{class:`primary`,keys:`Enter`,disabled:a!==void 0,children:[L(`key.deal`),gh(i)>0n&&g(`small`,{children:L(`bet.in_all`,{amount:r+gh(i)})})]})]})]})}function g1({sitting:e,only:t}){return g(V,{class:t?`primary`:`lesser`,keys:t?`Enter`:`z`,onClick:()=>e.answer({case:`bet`,value:{}}),children:L(t?`key.deal`:`screen.no_bet`)})}function _1({sitting:e}){return g(V,{class:`lesser`,keys:`o`,onClick:()=>e.answer({case:`sitOut`,value:{}}),children:L(`key.sit_out`)})}function e0(e){let{sitting:t,table:n,wager:r}=e;return r.possible?g(h1,{...e}):g(`div`,{class:`row`,children:[r.limits.mayPlayFree&&g(g1,{sitting:t,only:!0}),r.limits.canRefill&&g(V,{class:`primary`,keys:`f`,onClick:()=>t.answer({case:`refill`,value:{}}),children:L(`key.refill`)}),n.seats>1&&g(_1,{sitting:t})]})}function t0({sitting:e,table:t}){let n=t.company.paused.value,r=t.company.betting.value&&[...t.occupants.value.values()].some(({betCents:e})=>e),i=n=>{O.controlTable({name:t.info.name,action:n}).catch(t=>e.say(v(t),!0))};return g(`div`,{class:`row`,children:[g(V,{onClick:()=>i({case:`paused`,value:!n}),children:L(n?`company.resume`:`company.pause`)}),g(V,{disabled:!r,onClick:()=>i({case:`dealNow`,value:{round:t.round}}),children:L(`company.deal_now`)})]})}function n0({sitting:e,table:t}){let n=t.occupants.value.get(t.position.value),r=t.company.betting.value;return!n||!t.info.name||e.prompt.value||e.reconnecting.value?null:g(z,{children:[r&&t.info.owned&&(t.seats>1||t.company.paused.value)&&g(t0,{sitting:e,table:t}),(n.away||n.sittingOut&&r)&&g(V,{class:`primary`,keys:`b`,onClick:()=>e.send({case:`back`,value:{}}),children:L(n.away?`company.back`:`company.deal_me_in`)})]})}function r0({sitting:e}){let[t,n]=E([]);if(l(()=>{let t=({kind:e})=>{let t=e.case===`settled`?e.value.result:void 0;t?.stakedCents&&n(e=>[...e,Y(t)])};return e.listeners.add(t),()=>void e.listeners.delete(t)},[e]),t.length===0)return null;let r=t.reduce((e,t)=>e+t);return g(`div`,{class:`recent`,children:[g(`p`,{children:[L(`felt.so_far`),` `,g(`b`,{class:ac(r),children:nc(r)})]}),g(`ol`,{children:t.slice(-8).map((e,t)=>g(`li`,{class:ac(e),children:nc(e)},t))})]})}function i0({sitting:e,table:t}){let n=e.asked.value,[r,i,a]=[t.position.value,t.turn.value,t.bettor.value];return(e.openWager?.possible===!1||t.seats===1||!t.company.betting.value?``:t.company.paused.value?L(t.info.owned?`company.you_paused`:`company.host_paused`):t.position.value!==-1&&t.occupants.value.size===1&&!t.clock.value&&!t.staked?L(`company.alone`):``)||(e.prompt.value?n?t.ask(n):``:a===-1?i===-1?t.seats>1?L(`screen.betting`):``:i===r?``:L(`screen.turn`,{name:t.name(i)}):a===r?``:L(`match.bettor`,{name:t.name(a)}))}function a0({sitting:e,table:t}){if(e.reconnecting.value){let e=!t.practice&&t.position.value!==-1;return g(`p`,{role:`alert`,children:[g(`span`,{class:`spinner`}),L(e?`table.reconnecting`:`table.reconnecting_practice`)]})}if(t.paused.value)return g(`p`,{role:`alert`,children:L(`table.paused`)});let n=e.openWager,r=n?.possible&&n.problem;if(r)return g(`p`,{class:`problem`,role:`alert`,children:r});let i=e.prompt.value?t.occupants.value.get(t.position.value)?.away?L(`company.you_are_away`):t.result.value?t.company.missed.value:``:t.company.missed.value,a=e.remark.value??(i?{text:i,bad:!1}:void 0),o=a&&g(`p`,{class:a.bad?`remark problem`:`remark`,children:a.text}),s=t.result.value,c=i0({sitting:e,table:t});return!s||e.betBegun?o??g(`p`,{children:c}):g(`div`,{children:[g(`p`,{class:`result ${rg(s)?`big`:ac(Y(s))}`,children:ig(s)}),o,!n?.possible&&c&&g(`p`,{class:`wait`,children:c})]})}var o0=800;function s0(e,t){let[n,r]=E(void 0);return D(()=>{let n=setTimeout(()=>r(e),t);return()=>clearTimeout(n)},[e]),e!==void 0&&e!==n}function c0({sitting:e,table:t}){let n=e.asked.value,r=e.openWager;return t.position.value===-1&&t.info.name&&t.occupants.value.size<t.seats?g(`a`,{class:`button primary`,href:M(`play`,{table:t.info.name}),children:L(`play.take_seat`)}):r?g(e0,{sitting:e,table:t,wager:r}):n?.question.case===`challengeOver`?g(V,{class:`primary`,keys:`a`,onClick:()=>e.answer({case:`again`,value:{}}),children:L(`key.again`)}):n?g(t.game.Moves,{sitting:e,prompt:n}):g(n0,{sitting:e,table:t})}function l0({sitting:e,table:t}){let n=se(null),r=e.asked.value,i=t.position.value!==-1&&t.game.interlude?.(e),a=s0(t.result.value,o0)&&!i,o=e.guardedUntil.value,s=s0(o,(o??0)-performance.now());return l(()=>{document.activeElement===document.body&&n.current?.focus({preventScroll:!0})},[r,a]),g(z,{children:[g(r0,{sitting:e}),g(`div`,{class:`dock`,children:[g(`div`,{class:`status`,children:[g(a0,{sitting:e,table:t}),(r||t.turn.value===-1&&t.bettor.value===-1)&&g(fg,{table:t})]}),g(`fieldset`,{ref:n,class:`answers`,tabIndex:-1,disabled:a,"aria-label":L(`play.answers`),"data-turn":r&&!a?String(r.turnId):void 0,"data-guarded":s||void 0,onClickCapture:t=>{t.detail===0||t.timeStamp>(e.guardedUntil.value??0)||(t.preventDefault(),t.stopPropagation())},children:i||g(c0,{sitting:e,table:t})})]})]})}function u0({table:e}){return g(`div`,{class:`log`,role:`log`,"aria-live":`polite`,children:e.lines.value.map(({id:e,text:t})=>g(`p`,{children:t},e))})}function d0({table:e}){let t=cg(e)?.houseEdge;return t===void 0?null:g(`li`,{children:lg(t,3)})}function f0({table:e}){let{value:t,error:n}=H(async()=>e.kind.describe(e.rules),[e,I.value]);return g(z,{children:[n!==void 0&&g(`li`,{class:`problem`,children:v(n)}),t?.map(e=>g(`li`,{children:e},e))]})}function p0({table:e}){return g(U,{title:L(`play.rules`),icon:`info`,look:`round`,children:[g(`ul`,{class:`rows rules`,children:[g(d0,{table:e}),g(f0,{table:e})]}),e.practice&&g(`small`,{children:L(`table.practice`)}),e.tableChips&&g(`small`,{children:L(`table.table_chips`)})]})}function m0(e){let t=e.target instanceof Element&&e.target.closest(`button`);t&&(e.preventDefault(),t.closest(`.dock`)&&document.querySelector(`.chat input`)?.blur())}function h0({sitting:e,table:t}){let{Felt:n,Aids:r}=t.game,{name:i}=t.info,a=t.position.value!==-1,o=e.match.value,s=!!(i||o),c=H(async()=>s?P(()=>import(`./Panel-Cx033eIT.js`),__vite__mapDeps([23]),import.meta.url):void 0,[s]).value,A=a&&t.practice&&!i&&t.game.progress?.()?L(`play.leave_ask`):``;l(()=>(ms.value=A,()=>{ms.value=``}),[A]);let ee=[t.company.paused.value&&L(`company.paused`),o&&pd(o,[...t.occupants.value.values()][0]?.tag),i&&ng(t.rules),t.practice&&L(`tables.practice`),t.tableChips&&L(`tables.table_chips`),!a&&L(`screen.watching`)];return g(`div`,{class:`room`,onMouseDownCapture:m0,children:[g(pu,{title:t.title,subtitle:ee.filter(Boolean).join(` · `),balance:t.purse.value?.balanceCents,back:o&&M(`match`,{name:o.name}),onBack:()=>A||e.leave(),children:g(p0,{table:t})}),g(`main`,{children:[g(`div`,{class:e.reconnecting.value?`felt stale`:`felt`,children:g(n,{sitting:e})}),g(u0,{table:t}),g(l0,{sitting:e,table:t}),g(`div`,{class:`aids`,children:[a&&g(r,{sitting:e}),a&&!t.practice&&g(d1,{live:e.witness.shoe.value,look:`aid`}),o&&g(hd,{match:o}),c&&g(c.PanelAids,{sitting:e,table:t})]}),c&&g(c.Panel,{sitting:e,table:t})]})]})}var g0={[_.TAKEN_OVER]:`play.here`,[_.TIMED_OUT]:`company.sit_again`,[_.KICKED]:`company.sit_again`,[_.REMOVED]:`company.sit_again`};function _0({place:e,name:t}){let[n,r]=E(()=>new p_(e,eu));l(()=>()=>n.dispose(),[n]);let i=n.table.value,a=n.ended.value;return i&&!a?g(h0,{sitting:n,table:i},i.info.id):g(mu,{title:i?.info.settings?.title||tg(t)||(i?.title??`Feltwire`),children:[!a&&(n.reconnecting.value?g(pl,{icon:`warning`,text:L(`app.offline`),alert:!0}):g(fl,{})),a&&g(pl,{icon:`info`,text:a.text,alert:!0,children:[il(a.reason)&&g(V,{class:`primary`,onClick:()=>ec(()=>r(new p_(e,eu))),children:L(g0[a.reason??_.UNSPECIFIED]??`app.retry`)}),(a.reason===_.TABLE_FULL||a.reason===_.REMOVED)&&g(`a`,{class:`button`,href:M(`watch`,{table:t}),children:L(`key.watch`)}),g(`a`,{class:`button`,href:M(``),children:L(`app.lobby`)})]})]})}export{em as $,gn as $n,hc as $t,fh as A,ci as An,mu as At,ah as B,sr as Bn,fl as Bt,rg as C,f as Cn,ue as Cr,rd as Ct,_h as D,ea as Dn,hu as Dt,ng as E,na as En,ed as Et,am as F,hr as Fn,iu as Ft,dm as G,_n as Gn,B as Gt,sm as H,tr as Hn,H as Ht,sh as I,dr as In,eu as It,hm as J,ir as Jn,ol as Jt,rh as K,or as Kn,nl as Kt,ch as L,mr as Ln,_l as Lt,J as M,si as Mn,U as Mt,dh as N,ii as Nn,ou as Nt,hh as O,gi as On,_u as Ot,q as P,ti as Pn,au as Pt,_p as Q,hn as Qn,mc as Qt,ih as R,cr as Rn,dl as Rt,cg as S,O as Sn,le as Sr,id as St,tg as T,ra as Tn,td as Tt,um as U,rr as Un,ll as Ut,om as V,nr as Vn,pl as Vt,im as W,ur as Wn,V as Wt,_m as X,pn as Xn,R as Xt,lh as Y,er as Yn,el as Yt,nh as Z,mn as Zn,I as Zt,gg as _,m as _n,ot as _r,sd as _t,o1 as a,N as an,dn as ar,gf as at,sg as b,us as bn,rt as br,fd as bt,r1 as c,nc as cn,_t as cr,hf as ct,h_ as d,gs as dn,ct as dr,sf as dt,pc as en,ln as er,tm as et,m_ as f,M as fn,lt as fr,af as ft,hg as g,u as gn,at as gr,cd as gt,n_ as h,as as hn,ut as hr,dd as ht,d1 as i,P as in,rn as ir,ap as it,ph as j,li as jn,G as jt,mh as k,pi as kn,pu as kt,n1 as l,ac as ln,dt as lr,ff as lt,Z as m,ns as mn,mt as mr,md as mt,t0 as n,_c as nn,cn as nr,up as nt,s1 as o,ic as on,on as or,_f as ot,g_ as p,ps as pn,pt as pr,of as pt,mm as q,ar as qn,v as qt,p1 as r,gc as rn,sn as rr,dp as rt,a1 as s,rc as sn,an as sr,mf as st,_0 as t,L as tn,un as tr,mp as tt,e1 as u,tc as un,ft as ur,pf as ut,mg as v,is as vn,st as vr,pd as vt,Y as w,io as wn,nd as wt,lg as x,po as xn,_ as xr,ad as xt,fg as y,cs as yn,it as yr,od as yt,fm as z,lr as zn,ul as zt};