/* Self-play for the playout policy and the hand model. policy.py puts the translated play.py where the marker is.

   At each decision of a hand, every option that the policy has is played out, and a softmax over the options climbs
   toward the better ones. An option's logit sums weights shared between similar rows and stances, so that rare rows
   borrow from common ones. The trainer learns a decision's options by watching, then forcing, its table look-ups. */
#include <math.h>
#include <stdlib.h>

static int watching, looked, forced_look, forced_way;
static long long looks[4];
static inline long long watch(long long index) {
    looks[looked] = index;
    return looked++ == forced_look ? 252 + forced_way : 0;
}
#define BYTE_AT(table, index) (watching ? watch(index) : (num)table[index])

/* PLAY */

enum { SEAT, LEFT = 5, NEED = 7, NILS = 9, UNCOUNTED = 12, KEEN, BANS, BREAKS };
enum { SHARES = 6, DECKS = 3, TERMS = 2 * 2 * 8 * 16 + 8 * 10, BAG_COST = 9, NIL_WORTH = 80 };
typedef struct { float value[4], squares[4]; } Weight;
static Weight weights[SHARES][STANCES * ROWS];
static int visits[ROWS];
float hand_model[DECKS][2][TERMS];
static float hand_squares[DECKS][2][TERMS];
double totals[6]; /* hands, contracts, contracts made, nils, nils made, tricks bid */

static unsigned long long state = 88172645463325252ULL;
static inline unsigned draw(unsigned n) {
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return (state >> 32) * n >> 32;
}
static float uniform(void) { return draw(1 << 20) / (float)(1 << 20); }

static int ways(int row) { return row >= FOLLOW_AT && row < DISCARD_AT ? 4 : 2; }

static void shares(int index, Weight **found) {
    int stance = index / ROWS, row = index % ROWS;
    int role = stance < 12 ? 0 : stance == 12 ? 1 : stance < 17 ? 2 : stance < 25 ? 3 : stance < 29 ? 2 : 4;
    int start = row < FOLLOW_AT ? 0 : row < RUFF_AT ? FOLLOW_AT : row < DISCARD_AT ? RUFF_AT : DISCARD_AT;
    int fine = row < FOLLOW_AT ? 128 : row < RUFF_AT ? 24 : row < DISCARD_AT ? 54 : 16;
    int coarse = start + (row - start) / fine, detail = start + (row - start) % fine;
    if (row < FOLLOW_AT) detail += (row / 1536) * fine;
    found[0] = &weights[0][index];
    found[1] = &weights[1][role * ROWS + row];
    found[2] = &weights[2][stance * ROWS + coarse];
    found[3] = &weights[3][role * ROWS + coarse];
    found[4] = &weights[4][stance * ROWS + detail];
    found[5] = &weights[5][stance * ROWS + start + (row - start) / (fine * (row < FOLLOW_AT ? 12 : row < RUFF_AT ? 5 : 4))];
}
static float logit(Weight **found, int way) {
    float sum = 0;
    for (int n = 0; n < SHARES; n++) sum += found[n]->value[way];
    return sum;
}

void tabulate(unsigned char *table, int fewest_visits) {
    POLICY = table;
    for (int index = 0; index < STANCES * ROWS; index++) {
        int row = index % ROWS, best = 0;
        table[index] = 0;
        if (visits[row] < fewest_visits) continue;
        Weight *found[SHARES];
        shares(index, found);
        for (int way = 1; way < ways(row); way++)
            if (logit(found, way) > logit(found, best)) best = way;
        int priority = row >= FOLLOW_AT && row < RUFF_AT ? 0 : lrintf(32 + 2.5f * logit(found, best));
        table[index] = max(0, min(63, priority)) * 4 + best;
    }
}

/* The same terms as game/bots/search/hands.py tabulates. */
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
static float judge(int deck, int model, num *hand) {
    int terms[27], count = hand_terms(hand, terms);
    float sum = 0;
    while (count--) sum += hand_model[deck][model][terms[count]];
    return sum;
}
static void correct(int deck, int model, num *hand, float error, float rate) {
    int terms[27], count = hand_terms(hand, terms);
    while (count--) {
        float *squares = &hand_squares[deck][model][terms[count]];
        *squares += error * error;
        hand_model[deck][model][terms[count]] += rate * error / sqrtf(*squares + 4);
    }
}

static int won(num tally, int seat) { return tally >> seat * 4 & 15; }
static int counted(num *start, num tally, int team) {
    num out = start[UNCOUNTED];
    return won(tally, team) * !(out >> team & 1) + won(tally, team + 2) * !(out >> (team + 2) & 1);
}
static float points(num *start, num tally, int team) {
    int goal = start[NEED + team], all = won(tally, team) + won(tally, team + 2), good = counted(start, tally, team);
    float sum = good >= goal ? 10 * goal - BAG_COST * (all - goal) : -10 * goal - BAG_COST * (all - good);
    for (int seat = team; seat < 4; seat += 2)
        if (start[NILS] >> seat & 1) sum += won(tally, seat) ? -NIL_WORTH : NIL_WORTH;
    return sum;
}

/* Learn from one decision, and return a card to go on with: 0 for the policy's own. */
static num improve(num *start, num *position, num *hands, float rate, float heat) {
    num cards[10];
    float worth[10], chance[10], logits[10], top = -1e9, sum = 0, mean = 0;
    Weight *found[4][SHARES];
    int look_of[10], way_of[10], count = 0, distinct = 0, seat = position[SEAT];
    watching = 1, looked = 0, forced_look = -1;
    play_on(list(position), list(hands), 0, 1);
    for (int look = 0, all = looked; look < all; look++) {
        visits[looks[look] % ROWS]++;
        shares(looks[look], found[look]);
        for (int way = 0; way < ways(looks[look] % ROWS); way++) {
            num *after = list(hands);
            looked = 0, forced_look = look, forced_way = way;
            play_on(list(position), after, 0, 1);
            for (int suit = 0; suit < 4; suit++)
                if (after[seat * 4 + suit] != hands[seat * 4 + suit])
                    cards[count] = (after[seat * 4 + suit] ^ hands[seat * 4 + suit]) * 4 + suit;
            look_of[count] = look, way_of[count++] = way;
        }
    }
    watching = 0;
    for (int n = 0; n < count; n++) {
        int same = 0;
        while (cards[same] != cards[n]) same++;
        if (same == n) {
            num tally = play_out(position, hands, cards[n]);
            worth[n] = points(start, tally, seat & 1) - points(start, tally, !(seat & 1));
            distinct++;
        } else
            worth[n] = worth[same];
        logits[n] = logit(found[look_of[n]], way_of[n]);
        top = fmaxf(top, logits[n]);
    }
    if (distinct < 2) return 0;
    for (int n = 0; n < count; n++) sum += chance[n] = expf(logits[n] - top);
    for (int n = 0; n < count; n++) mean += (chance[n] /= sum) * (worth[n] -= heat * logits[n]);
    for (int n = 0; n < count; n++) {
        float slope = chance[n] * (worth[n] - mean);
        for (int share = 0; share < SHARES; share++) {
            Weight *weight = found[look_of[n]][share];
            weight->squares[way_of[n]] += slope * slope;
            weight->value[way_of[n]] += rate * slope / sqrtf(weight->squares[way_of[n]] + (share ? 2000 : 20000));
        }
    }
    return draw(12) ? 0 : cards[draw(count)];
}

/* `decks` holds each deck's 52 cards. With a `rate` of 0 only the hand model learns. */
void practise(num *decks, int deals, float rate, float heat) {
    while (deals--) {
        int deck = draw(5) < 3 ? 0 : 1 + draw(2);
        num *cards = decks + deck * 52, hands[16] = {0}, start[16] = {0};
        for (int n = 51; n >= 0; n--) {
            int other = draw(n + 1);
            num card = cards[other];
            cards[other] = cards[n], cards[n] = card;
            hands[n % 4 * 4 + (card & 3)] |= card >> 2;
        }
        start[SEAT] = draw(4), start[LEFT] = 13, start[BREAKS] = 1, start[KEEN] = 3;
        num tally = play_out(start, hands, 0);
        for (int seat = 0; seat < 4; seat++) {
            num *hand = hands + seat * 4;
            float tricks = judge(deck, 0, hand), safety = judge(deck, 1, hand);
            correct(deck, 0, hand, won(tally, seat) - tricks, 0.08f);
            if (!(start[NILS] >> (seat ^ 2) & 1) && (safety > 1.5f * uniform() - 0.5f || !draw(40)))
                start[NILS] |= 1 << seat;
            else
                start[NEED + seat % 2] += max(1, lrintf(tricks - 0.95f + 1.1f * uniform()));
        }
        for (int team = 0; team < 2; team++) start[NEED + team] = min(start[NEED + team], 13);
        start[KEEN] = 0, start[UNCOUNTED] = draw(2) ? start[NILS] : 0;
        tally = play_out(start, hands, 0);
        totals[0]++;
        for (int team = 0; team < 2; team++)
            totals[1]++, totals[2] += counted(start, tally, team) >= start[NEED + team], totals[5] += start[NEED + team];
        for (int seat = 0; seat < 4; seat++)
            if (start[NILS] >> seat & 1) {
                float expected = 1 / (1 + expf(-judge(deck, 1, hands + seat * 4)));
                correct(deck, 1, hands + seat * 4, !won(tally, seat) - expected, 0.2f);
                totals[3]++, totals[4] += !won(tally, seat);
            }
        for (num *position = list(start); rate && position[LEFT] > 1;)
            play_on(position, hands, improve(start, position, hands, rate, heat), 1);
    }
}
