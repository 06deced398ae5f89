/** @file The shapes that the server sends, as far as the page reads them. The API's manual has them in full. */

/**
 * @typedef {"north" | "east" | "south" | "west"} Seat
 * @typedef {"plain" | "quiet" | "good" | "bad" | "warning"} Tone
 * @typedef {{suit: string, rank: string}} Card
 * @typedef {{card: Card, name: string, cell: number, suit: string}} Face
 * @typedef {Face & {refusal: string | null, received: boolean}} HeldCard
 * @typedef {{plays: (Face & {seat: Seat})[], leader: Seat, winning: Seat, text: string}} Trick
 * @typedef {{topic: string, text: string}} Topic
 * @typedef {{won: {number: number, bag: boolean}[], owed: number, set: boolean}} SeatBooks
 * @typedef {Partial<Record<Seat, string>>} Expressions a seat that is left out is calm
 */

/**
 * @typedef {object} Who
 * @property {string} playerId
 * @property {string} username
 * @property {boolean} isBot
 * @property {number} portrait
 * @property {string | null} level
 * @property {boolean} away
 * @property {boolean} standIn
 * @property {number} missedTurns
 */

/**
 * @typedef {object} View
 * @property {string} tableId
 * @property {number} seq
 * @property {string | null} name
 * @property {string | null} code
 * @property {"public" | "private"} visibility
 * @property {boolean} standIn
 * @property {Seat | null} seat
 * @property {boolean} isHost
 * @property {string} hostPlayerId
 * @property {string} hostUsername
 * @property {{playerId: string, username: string}[]} observers
 * @property {Record<Seat, Who | null>} [seats]
 * @property {Record<Seat, Who>} [playerNames]
 * @property {string} [gameId]
 * @property {string} [phase]
 * @property {number} [handNumber]
 * @property {Seat[]} [bidsPlaced]
 * @property {object | null} [blindNilExchange]
 * @property {object[]} [completedTricks]
 * @property {object[]} [currentTrick]
 * @property {Seat} [dealerSeat]
 * @property {number | null} turnSeconds
 * @property {number | null} turnSecondsLeft
 * @property {Seat | null} waitingFor
 * @property {boolean} stoodInFor
 * @property {boolean} mayPlayForAnyone
 * @property {boolean} maySit
 * @property {boolean} startsWhenFull
 * @property {Seat[]} claimableSeats
 * @property {Seat | null} claimedSeat
 */

/**
 * @typedef {object} Side
 * @property {string} id
 * @property {string} name
 * @property {Seat[]} seats
 * @property {boolean} ours
 * @property {string} scoreText
 * @property {string} bagsText
 * @property {boolean} bagsClose
 * @property {string} setsText
 * @property {number} place
 * @property {string} placeText
 * @property {string} standing
 * @property {Tone} tone
 * @property {string} label
 */

/**
 * @typedef {object} SeatWords
 * @property {string} name
 * @property {string} side
 * @property {boolean} partner
 * @property {number} cards
 * @property {number} tricks
 * @property {string | null} bid
 * @property {string} tally
 * @property {"standing" | "broken" | null} nil
 * @property {string} label
 */

/**
 * @typedef {object} BidOption
 * @property {number | string} bid
 * @property {string} label
 * @property {string | null} note
 * @property {string | null} refusal
 * @property {string} sums
 * @property {string} advice
 * @property {Tone} tone
 * @property {string} confirm
 * @property {string | null} confirmNote
 */

/**
 * @typedef {{prompt: string, advice: string, tone: Tone, options: BidOption[]}} Bidding
 * @typedef {{route: string, body: object, label: string, question: string, terms: string, confirm: string}} BlindOption
 * @typedef {{title: string, earlier: string, look: string, options: BlindOption[]}} Blind
 * @typedef {{count: number, title: string, tip: string, confirm: string, tooMany: string, offered: Face[]}} Passing
 * @typedef {{title: string, reason: string, winner: string, outcome: "won" | "lost" | null}} End
 * @typedef {{hand: number, title: string, target: number | null, sides: SheetSide[]}} Sheet
 */

/**
 * @typedef {object} SheetSide
 * @property {string} id
 * @property {string} name
 * @property {{seat: Seat, text: string}[]} players
 * @property {{label: string, points: number, pointsText: string}[]} lines
 * @property {number} total
 * @property {string} totalText
 * @property {number} place
 * @property {string} placeText
 * @property {number} score
 * @property {string} scoreText
 * @property {string} bagsText
 * @property {boolean} bagsClose
 */

/**
 * Everything that the page says about a position. A waiting room has only `rules` and `sides`.
 * @typedef {object} Words
 * @property {{name: string, summary: string, solo: boolean, topics: Topic[], trumps: Face[]}} rules
 * @property {Side[]} sides
 * @property {string} goal
 * @property {string | null} warning
 * @property {Record<Seat, SeatBooks>} books
 * @property {Expressions} expressions
 * @property {{broken: boolean, text: string} | null} spades
 * @property {Record<Seat, SeatWords>} seats
 * @property {{seat: Seat | null, asks: string | null, text: string, suit: string | null}} turn
 * @property {HeldCard[] | null} hand
 * @property {Record<string, string>} holdings
 * @property {Record<string, string>} answers by the key that asks for each
 * @property {Trick | null} trick
 * @property {(Trick & {title: string}) | null} lastTrick
 * @property {Bidding | null} bidding
 * @property {Blind | null} blind
 * @property {Passing | null} passing
 * @property {Sheet | null} sheet
 * @property {End | null} end
 */

/**
 * @typedef {{view: View, words: Words, playForIn: number | null}} Position
 * @typedef {{type: string, seat: Seat, winner: Seat, dealerSeat: Seat, count: number}} GameEvent
 * @typedef {{text: string, icon: string, tone: Tone, sound: string}} Banner
 * @typedef {Banner & {kind: string, seats: Seat[], victim: Seat | null}} Moment
 * @typedef {Position & {events: GameEvent[], told: Told[]}} Update
 */

/**
 * The telling of one event.
 * @typedef {object} Told
 * @property {string} text
 * @property {Face[]} cards
 * @property {Seat | null} winning
 * @property {Moment[]} moments
 * @property {Banner[]} banners
 * @property {Expressions} expressions
 */

/**
 * @typedef {{name: string, note: string, players: string, summary: string, rules: object, emblem: Face}} NamedGame
 * @typedef {object} Catalogue
 * @property {NamedGame[]} games
 * @property {{id: string, text: string}[]} phrases
 * @property {{id: number, name: string}[]} portraits
 * @property {{id: string, name: string}[]} levels
 */

/**
 * @typedef {object} LobbyRow
 * @property {string} tableId
 * @property {string | null} name
 * @property {string} hostUsername
 * @property {Record<Seat, unknown>} seats
 * @property {number} seatsAvailable
 * @property {string} ruleset
 * @property {boolean} spectating
 * @property {boolean} canJoin
 */

export {};
