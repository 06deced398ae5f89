/* Dealing, bidding and scoring for self-play. */
#include <math.h>

enum { SEAT, PLACE, LED, TO_BEAT, LEFT = 5, NEED = 7, NILS = 9, SPADES_OPEN = 11, UNCOUNTED, IGNORE_BAGS, BANS, BREAKS };
enum { DECKS = 3, TERMS = 2 * 2 * 8 * 16 + 8 * 10, BAG_COST = 9 };
float hand_model[DECKS][2][TERMS];

static unsigned long long state = 88172645463325252ULL;
static inline unsigned draw(unsigned n) {
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return (state >> 32) * n >> 32;
}
static float uniform(void) { return draw(1 << 20) / (float)(1 << 20); }

/* The same terms as game/bots/expert/hand_model.py tabulates. */
static int hand_terms(num *hand, int *terms) {
    int count = 0, shortness = 0;
    for (int suit = 0; suit < 4; suit++) {
        int length = bit_count(hand[suit]), below = 0, at = suit ? 256 : 0;
        for (int rank = 0; rank < 16; rank++)
            if (hand[suit] >> rank & 1) {
                terms[count++] = at + min(length - 1 - below, 7) * 16 + rank;
                terms[count++] = at + 128 + min(below++, 7) * 16 + rank;
            }
        if (suit) shortness += max(0, 3 - length);
    }
    terms[count++] = 512 + min(bit_count(hand[0]), 7) * 10 + shortness;
    return count;
}
static float rate_hand(int deck, int model, num *hand) {
    int terms[27], count = hand_terms(hand, terms);
    float sum = 0;
    while (count--) sum += hand_model[deck][model][terms[count]];
    return sum;
}

/* `decks` holds each deck's 52 cards. Returns the deck that was used. */
static int deal(num *decks, num *start, num *hands) {
    int deck = draw(5) < 3 ? 0 : 1 + draw(2);
    num *cards = decks + deck * 52;
    for (int n = 51; n >= 0; n--) {
        int other = draw(n + 1);
        num card = cards[other];
        cards[other] = cards[n], cards[n] = card;
        hands[n % 4 * 4 + suit_of(card)] |= bit_of(card);
    }
    start[SEAT] = draw(4), start[LEFT] = 13, start[BREAKS] = 1;
    return deck;
}

/* Ordinary bids with some noise, and now and then a nil on any hand, as some rules demand. */
static void auction(int deck, num *start, num *hands, num *bids, int nil_worth) {
    for (int seat = 0; seat < 4; seat++) {
        num *hand = hands + seat * 4;
        if (!(is_in(seat ^ 2, start[NILS])) && (rate_hand(deck, 1, hand) > 1.5f * uniform() - 0.5f || !draw(40)))
            start[NILS] |= 1 << seat, bids[seat] = -nil_worth;
        else
            start[NEED + seat % 2] += bids[seat] = max(1, lrintf(rate_hand(deck, 0, hand) - 0.95f + 1.1f * uniform()));
    }
    for (int team = 0; team < 2; team++) start[NEED + team] = min(start[NEED + team], 13);
    start[UNCOUNTED] = draw(2) ? start[NILS] : 0;
}

static int counted(num *start, num tally, int team) {
    num out = start[UNCOUNTED];
    return tricks_won(tally, team) * !is_in(team, out) + tricks_won(tally, team + 2) * !is_in(team + 2, out);
}
static float points(num *start, num tally, int team, int nil_worth) {
    int goal = start[NEED + team], all = tricks_won(tally, team) + tricks_won(tally, team + 2), good = counted(start, tally, team);
    int bag = is_in(team, start[IGNORE_BAGS]) ? 1 : -BAG_COST;
    float sum = good >= goal ? 10 * goal + bag * (all - goal) : -10 * goal + bag * (all - good);
    for (int seat = team; seat < 4; seat += 2)
        if (is_in(seat, start[NILS])) sum += tricks_won(tally, seat) ? -nil_worth : nil_worth;
    return sum;
}
static float margin(num *start, num tally, int team, int nil_worth) {
    return points(start, tally, team, nil_worth) - points(start, tally, !team, nil_worth);
}
