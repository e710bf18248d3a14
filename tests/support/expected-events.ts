// What each state of each statechart is meant to take, written by hand. A state also takes the
// events of the states around it. "after x" is the end of the delay x, and "x done" is the answer
// of the invoked actor x. A state that is not listed takes nothing of its own.
const LEAVING = ['ASK_ABANDON', 'ASK_WITHDRAW'];
const METER = {
  meterIdle: ['PRESS_METER'],
  meterRunning: ['PRESS_METER', 'after meterSwing'],
};

export const EXPECTED_EVENTS = {
  'games/hoops/machines/route-machine.ts': {
    lineUp: ['lineUp done'],
    practising: ['practice done'],
    playing: ['match done'],
    result: ['ANSWER', 'TRY_SKILL', 'TAKE_OFFER'],
    offer: ['offer done'],
  },
  'games/hoops/machines/practice-machine.ts': {
    practising: ['MOVE_TO', 'SHOOT', 'WARM_UP', 'BACK'],
    ...METER,
  },
  'games/hoops/machines/real-court-machine.ts': {
    scoring: ['ENTER_BALL', 'UNDO', 'CHANGE_RACK', ...LEAVING],
    clockStopped: ['START_CLOCK'],
    clockRunning: ['PAUSE', 'after tick'],
    courtScorecard: ['UNDO', 'CONTINUE', ...LEAVING],
  },
  'games/hoops/machines/match-machine.ts': {
    play: LEAVING,
    realCourt: ['realCourt done'],
    moneyRack: ['CHOOSE_RACK'],
    ready: ['SHOOT', 'SHOOT_ALL', 'WARM_UP'],
    warmUp: ['SHOOT'],
    onTheClock: ['SHOOT', 'PAUSE', 'after tick'],
    ...METER,
    paused: ['RESUME'],
    countdown: ['PAUSE', 'after second'],
    turnOver: ['LANDED'],
    inFlight: ['SETTLED'],
    lastLook: ['after lastLook'],
    rush: ['SETTLED'],
    quickLook: ['after quickLook'],
    scorecard: ['CONTINUE'],
    leaving: ['leaving done'],
  },
  'games/rpssl/machines/route-machine.ts': {
    menu: ['VS_COMPUTER', 'VS_PLAYER', 'TOURNAMENT', 'ALL_THROW', 'EXIT'],
    length: ['CHOOSE_OPPONENT', 'CHOOSE_LENGTH', 'BACK'],
    signIn: ['signIn done'],
    playing: ['match done'],
    recalling: ['recall done'],
    end: ['PLAY_AGAIN', 'MAIN_MENU'],
  },
  'games/rpssl/machines/match-machine.ts': {
    recalling: ['recall done'],
    play: LEAVING,
    handOver: ['READY'],
    pick: ['PICK'],
    chant: ['SKIP', 'after chant'],
    clash: ['SKIP', 'after clash'],
    reveal: ['CONTINUE'],
    leaving: ['leaving done'],
  },
  'modes/all-throw/machines/route-machine.ts': {
    lineUp: ['lineUp done'],
    playing: ['match done'],
    result: ['PLAY_AGAIN', 'MAIN_MENU', 'TAKE_OFFER'],
    offer: ['offer done'],
  },
  'modes/all-throw/machines/match-machine.ts': {
    play: LEAVING,
    handOver: ['READY'],
    pick: ['PICK'],
    chant: ['SKIP', 'after chant'],
    handsOpen: ['CONTINUE'],
    leaving: ['leaving done'],
  },
  'modes/night/machines/route-machine.ts': {
lineUp: ['lineUp done'], playing: ['match done'], result: ['PLAY_AGAIN', 'HOME', 'TAKE_OFFER'], offer: ['offer done'],
},
  'modes/settle/machines/route-machine.ts': {
    firstPick: ['PICK', 'MORE_PEOPLE', 'FEWER_PEOPLE', 'OPEN_STAKE'],
    stake: ['SET_STAKE', 'BACK'],
    playing: ['match done'],
    answer: ['PLAY_AGAIN'],
  },
  'modes/settle/machines/match-machine.ts': {
    playing: ['FACT'],
    duel: ['duel done'],
    allThrow: ['allThrow done'],
    tied: ['CONTINUE'],
  },
  'modes/tournament/machines/route-machine.ts': {
    lineUp: ['lineUp done'],
    playing: ['match done'],
    result: ['PLAY_AGAIN', 'MAIN_MENU', 'TAKE_OFFER'],
    offer: ['offer done'],
  },
  'modes/tournament/machines/match-machine.ts': {
    between: LEAVING,
    board: ['CONTINUE'],
    fixtureWon: ['CONTINUE'],
    playing: ['FACT', 'fixture done'],
    leaving: ['leaving done'],
  },
  'table/line-up/line-up-machine.ts': {
    table: [
      'TYPE_COUNT',
      'CHOOSE',
      'SEAT',
      'UNSEAT',
      'SEAT_LAST_TABLE',
      'SEAT_GROUP',
      'SHUFFLE',
      'ADD_PLAYER',
      'OPEN_GROUPS',
      'OPEN_SEAT',
      'OPEN_LIST',
      'START',
      'PRACTISE',
      'BACK',
    ],
    seat: ['signIn done'],
    list: ['nameList done'],
    groups: ['groups done'],
  },
  'table/groups/groups-machine.ts': {
    form: ['SAVE_GROUP', 'ASK_TO_REMOVE', 'BACK'],
    confirmRemoval: ['REMOVE_GROUP', 'BACK'],
  },
  'table/offers/offer-machine.ts': {
    chooseGuest: ['CHOOSE_GUEST', 'BACK'],
    nameGuest: ['SAVE', 'BACK'],
    confirmNamesake: ['SAME_PERSON', 'BACK'],
    guestSaved: ['SAVE_ANOTHER', 'BACK'],
    askStatement: ['SAVE', 'BACK'],
  },
  'table/sign-in/sign-in-machine.ts': {
    form: ['SIGN_IN', 'JOIN', 'NAME_GUEST', 'MOVE_SEAT', 'SEAT_COMPUTER', 'SEAT_GUEST', 'BACK'],
  },
  'table/name-list/name-list-machine.ts': {
    list: ['TYPE_LIST', 'READ_AS', 'USE_LIST', 'ADD_LIST', 'BACK'],
  },
  'table/leaving/leaving-machine.ts': {
    confirmAbandon: ['ABANDON', 'KEEP_PLAYING'],
    confirmWithdraw: ['WITHDRAW', 'KEEP_PLAYING'],
  },
};
