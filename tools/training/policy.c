/* Self-play for the playout policy and the hand model. The translated search and self_play.c go where the marker is.

   At each decision of a hand, every option that the policy has is played out, and a softmax over the options climbs
   toward the better ones. An option's logit sums weights shared between similar rows and strategies, so that rare rows
   borrow from common ones. The trainer learns a decision's options by watching, then forcing, its table look-ups. */
static int watching, looked, forced_look, forced_way;
static long long looks[4];
static inline long long watch(long long index) {
    looks[looked] = index;
    return looked++ == forced_look ? 252 + forced_way : 0;
}
#define BYTE_AT(table, index) (watching ? watch(index) : (num)table[index])

/* SEARCH */

enum { SHARES = 6, NIL_WORTH = FOR_SOLO ? 60 : 80 };
enum { FIRST = FOR_SOLO ? STRATEGIES * ROWS : 0, LEARNED = (FOR_SOLO ? SOLO_STRATEGIES : STRATEGIES) * ROWS };
typedef struct { float value[4], squares[4]; } Weight;
static Weight weights[SHARES][LEARNED];
static int visits[ROWS];
static float hand_squares[DECKS][2][TERMS];
double totals[6]; /* hands, contracts, contracts made, nils, nils made, tricks bid */

static int ways(int row) { return row >= FOLLOW_AT && row < DISCARD_AT ? 4 : 2; }

static void shares(int index, Weight **found) {
    index -= FIRST;
    int strategy = index / ROWS, row = index % ROWS;
    int role = strategy < 12 ? 0 : strategy == 12 ? 1 : strategy < 17 ? 2 : strategy < 25 ? 3 : strategy < 29 ? 2 : 4;
    if (FOR_SOLO) role = strategy < SOLO_STATES ? strategy > 6 : strategy == SOLO_STATES ? 2 : 3;
    int start = row < FOLLOW_AT ? 0 : row < RUFF_AT ? FOLLOW_AT : row < DISCARD_AT ? RUFF_AT : DISCARD_AT;
    int fine = row < FOLLOW_AT ? 128 : row < RUFF_AT ? 24 : row < DISCARD_AT ? 54 : 16;
    int coarse = start + (row - start) / fine, detail = start + (row - start) % fine;
    if (row < FOLLOW_AT) detail += (row / 1536) * fine;
    found[0] = &weights[0][index];
    found[1] = &weights[1][role * ROWS + row];
    found[2] = &weights[2][strategy * ROWS + coarse];
    found[3] = &weights[3][role * ROWS + coarse];
    found[4] = &weights[4][strategy * ROWS + detail];
    found[5] = &weights[5][strategy * ROWS + start + (row - start) / (fine * (row < FOLLOW_AT ? 12 : row < RUFF_AT ? 5 : 4))];
}
static float logit(Weight **found, int way) {
    float sum = 0;
    for (int n = 0; n < SHARES; n++) sum += found[n]->value[way];
    return sum;
}

void tabulate(unsigned char *table, int fewest_visits) {
    POLICY = table;
    for (int index = FIRST; index < FIRST + LEARNED; index++) {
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

static void correct(int deck, int model, num *hand, float error, float rate) {
    int terms[27], count = hand_terms(hand, terms);
    while (count--) {
        float *squares = &hand_squares[deck][model][terms[count]];
        *squares += error * error;
        hand_model[deck][model][terms[count]] += rate * error / sqrtf(*squares + 4);
    }
}

/* Learn from one decision, and return a card to go on with: 0 for the policy's own. */
static num improve(num *start, num *position, num *hands, float rate, float temperature) {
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
            worth[n] = margin(start, tally, seat % SIDES, NIL_WORTH);
            distinct++;
        } else
            worth[n] = worth[same];
        logits[n] = logit(found[look_of[n]], way_of[n]);
        top = fmaxf(top, logits[n]);
    }
    if (distinct < 2) return 0;
    for (int n = 0; n < count; n++) sum += chance[n] = expf(logits[n] - top);
    for (int n = 0; n < count; n++) mean += (chance[n] /= sum) * (worth[n] -= temperature * logits[n]);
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

/* With a `rate` of 0 only the hand model learns. */
void train_on(num *decks, int deals, float rate, float temperature) {
    while (deals--) {
        num hands[16] = {0}, start[16] = {0}, bids[4];
        int deck = deal(decks, start, hands);
        start[IGNORE_BAGS] = (1 << SIDES) - 1;
        num tally = play_out(start, hands, 0);
        start[IGNORE_BAGS] = 0;
        for (int seat = 0; seat < 4; seat++)
            correct(deck, 0, hands + seat * 4, tricks_won(tally, seat) - rate_hand(deck, 0, hands + seat * 4), 0.08f);
        auction(deck, start, hands, bids, NIL_WORTH);
        tally = play_out(start, hands, 0);
        totals[0]++;
        for (int team = 0; team < SIDES; team++)
            totals[1]++, totals[2] += counted(start, tally, team) >= goal_of(start, team), totals[5] += goal_of(start, team);
        for (int seat = 0; seat < 4; seat++)
            if (is_in(seat, start[NILS])) {
                float expected = 1 / (1 + expf(-rate_hand(deck, 1, hands + seat * 4)));
                correct(deck, 1, hands + seat * 4, !tricks_won(tally, seat) - expected, 0.2f);
                totals[3]++, totals[4] += !tricks_won(tally, seat);
            }
        for (num *position = list(start); rate && position[LEFT] > 1;)
            play_on(position, hands, improve(start, position, hands, rate, temperature), 1);
    }
}
