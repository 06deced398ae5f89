/* Dealing, bidding and scoring for self-play. */
#include <math.h>

enum { SEAT, PLACE, LED, TO_BEAT, LEFT = 5, NEED = 7, NILS = 9, SPADES_OPEN = 11, UNCOUNTED, IGNORE_BAGS, SOLO_NEEDS = 15 };
enum { DECKS = 3, TERMS = 2 * 2 * 8 * 16 + 8 * 10, BAG_COST = 9 };
enum { SOLO_BAG_COST = 5 }; /* a lone player gathers bags slowly, and often finishes before a penalty */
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
    start[SEAT] = draw(4), start[LEFT] = 13, start[SOLO_NEEDS] = FOR_SOLO ? SOLO : 0;
    return deck;
}

/* Ordinary bids with some noise, and now and then a nil on any hand, as some rules demand. */
static void auction(int deck, num *start, num *hands, num *bids, int nil_worth) {
    for (int seat = 0; seat < 4; seat++) {
        num *hand = hands + seat * 4;
        int covering = !FOR_SOLO && is_in(seat ^ 2, start[NILS]);
        if (!covering && (rate_hand(deck, 1, hand) > 1.5f * uniform() - 0.5f || !draw(40))) {
            start[NILS] |= 1 << seat, bids[seat] = -nil_worth;
            continue;
        }
        bids[seat] = max(1, lrintf(rate_hand(deck, 0, hand) - 0.95f + 1.1f * uniform()));
        if (FOR_SOLO) start[SOLO_NEEDS] += min(bids[seat], 13) * ((1 << seat * 4) + (1 << TABLE_NEED_SHIFT));
        else start[NEED + seat % 2] += bids[seat];
    }
    if (FOR_SOLO) return;
    for (int team = 0; team < 2; team++) start[NEED + team] = min(start[NEED + team], 13);
    start[UNCOUNTED] = draw(2) ? start[NILS] : 0;
}

/* A side is a team, or in solo a seat. */
enum { SIDES = FOR_SOLO ? 4 : 2 };
static int goal_of(num *start, int side) { return FOR_SOLO ? start[SOLO_NEEDS] >> side * 4 & 15 : start[NEED + side]; }
static int counted(num *start, num tally, int team) {
    if (FOR_SOLO) return tricks_won(tally, team);
    num out = start[UNCOUNTED];
    return tricks_won(tally, team) * !is_in(team, out) + tricks_won(tally, team + 2) * !is_in(team + 2, out);
}
static float points(num *start, num tally, int team, int nil_worth) {
    int goal = goal_of(start, team), good = counted(start, tally, team);
    int all = tricks_won(tally, team) + (FOR_SOLO ? 0 : tricks_won(tally, team + 2));
    int bag = is_in(team, start[IGNORE_BAGS]) ? 1 : FOR_SOLO ? -SOLO_BAG_COST : -BAG_COST;
    float sum = good >= goal ? 10 * goal + bag * (all - goal) : -10 * goal + bag * (all - good);
    for (int seat = team; seat < 4; seat += SIDES)
        if (is_in(seat, start[NILS])) sum += tricks_won(tally, seat) ? -nil_worth : nil_worth;
    return sum;
}
static float margin(num *start, num tally, int team, int nil_worth) {
    float rivals = 0;
    for (int side = 0; side < SIDES; side++)
        if (side != team) rivals += points(start, tally, side, nil_worth);
    return points(start, tally, team, nil_worth) - rivals / (SIDES - 1);
}
