/* Fits the network to playouts. At each decision of a self-played hand every card is played out on the true deal,
   and the network learns each card's result less the mean of them all. The translated search and self_play.c go where
   the marker is. */

/* SEARCH */

typedef float Lane __attribute__((vector_size(32)));
enum { W = WIDE / 8, N = NARROW / 8, BATCH = 1024 };
typedef struct { Lane first[INPUTS][W], second[WIDE][N], bias[N], last[N]; } Net;
enum { SIZE = sizeof(Net) / sizeof(float) };
Net net;
static Net slope, momentum, squares;
double totals[4]; /* decisions; points gained over the policy's card by the network's; squared error; squared result */

static inline Lane where_positive(Lane test, Lane value) {
    typedef int Mask __attribute__((vector_size(32)));
    return (Lane)((Mask)value & (test > 0));
}
static inline float add_lanes(Lane lanes) {
    float sum = 0;
    for (int n = 0; n < 8; n++) sum += lanes[n];
    return sum;
}

void begin(unsigned char *policy) {
    POLICY = policy;
    float *weights = (float *)&net;
    for (int n = 0; n < SIZE; n++) weights[n] = (uniform() - 0.5f) * (n < INPUTS * WIDE ? 0.15f : 0.4f);
}

/* Adam, with a little decay. */
static void descend(float rate) {
    static int steps;
    float *weights = (float *)&net, *g = (float *)&slope, *m = (float *)&momentum, *v = (float *)&squares;
    rate *= sqrtf(1 - powf(0.998f, ++steps));
    for (int n = 0; n < SIZE; n++) {
        m[n] += 0.1f * (g[n] - m[n]);
        v[n] += 0.002f * (g[n] * g[n] - v[n]);
        weights[n] -= rate * (m[n] / sqrtf(v[n] + 1e-2f) + 0.01f * weights[n]);
        g[n] = 0;
    }
}

/* The lowest card of each run of legal cards that nothing in play divides. */
static int choices(num *position, num *mine, num *others, num *cards) {
    int count = 0, led = position[LED], following = position[PLACE] && mine[led];
    int no_spades = !position[PLACE] && !position[SPADES_OPEN] && mine[1] | mine[2] | mine[3];
    for (int suit = no_spades; suit < 4; suit++) {
        if (following && suit != led) continue;
        num to_beat = !position[PLACE] ? 0 : suit == led ? position[TO_BEAT] & 0xffff : suit ? 0 : position[TO_BEAT] >> 16, last = -1;
        for (num rest = mine[suit]; rest; rest = without(rest, lowest_card(rest))) {
            num bit = lowest_card(rest), below = cards_below(others[suit] | to_beat, bit);
            if (below != last) cards[count++] = bit * 4 + suit;
            last = below;
        }
    }
    return count;
}

/* Learn from one decision, and return a card to go on with. */
static num learn(num *start, num *position, num *hands, num *bids, int nil_worth, float rate) {
    static int batched;
    int seat = position[SEAT], best = 0;
    num *mine = hands + seat * 4, others[4], cards[13], shared[MOST_INPUTS], own[13][MOST_INPUTS];
    for (int suit = 0; suit < 4; suit++)
        others[suit] = (hands[suit] | hands[4 + suit] | hands[8 + suit] | hands[12 + suit]) ^ mine[suit];
    int count = choices(position, mine, others, cards);
    if (count < 2) return cards[0];
    Lane base[W] = {0}, base_slope[W] = {0}, wide[13][W], narrow[13][N];
    float guess[13], result[13], mean_guess = 0, mean_result = 0;
    int active[13][WIDE + 1], active_count[13];
    num usual = policy_card(position, hands);
    position_inputs(shared, position, mine, others, bids);
    for (int i = 0; i < shared[0]; i++)
        for (int w = 0; w < W; w++) base[w] += net.first[shared[2 + i]][w];
    for (int c = 0; c < count; c++) {
        card_inputs(own[c], position, mine, others, cards[c], usual);
        Lane sum[W], next[N], out = {0};
        memcpy(sum, base, sizeof sum), memcpy(next, net.bias, sizeof next);
        for (int i = 0; i < own[c][0]; i++)
            for (int w = 0; w < W; w++) sum[w] += net.first[own[c][2 + i]][w];
        memcpy(wide[c], sum, sizeof sum);
        float *units = (float *)wide[c];
        int on = 0;
        for (int u = 0; u < WIDE; u++) active[c][on] = u, on += units[u] > 0;
        active_count[c] = on;
        for (int i = 0; i < on; i++)
            for (int n = 0; n < N; n++) next[n] += units[active[c][i]] * net.second[active[c][i]][n];
        for (int n = 0; n < N; n++) out += (narrow[c][n] = where_positive(next[n], next[n])) * net.last[n];
        mean_guess += (guess[c] = add_lanes(out)) / count;
        result[c] = margin(start, play_out(position, hands, cards[c]), team_of(seat), nil_worth) / POINTS_A_UNIT;
        mean_result += result[c] / count;
        if (guess[c] > guess[best]) best = c;
    }
    for (int c = 0; c < count; c++) {
        float error = guess[c] - mean_guess - (result[c] - mean_result), *units = (float *)wide[c];
        totals[2] += error * error, totals[3] += (result[c] - mean_result) * (result[c] - mean_result);
        Lane back[N], further[W] = {0};
        for (int n = 0; n < N; n++) {
            slope.last[n] += error * narrow[c][n];
            slope.bias[n] += back[n] = where_positive(narrow[c][n], error * net.last[n]);
        }
        for (int i = 0; i < active_count[c]; i++) {
            int u = active[c][i];
            Lane sum = {0};
            for (int n = 0; n < N; n++) slope.second[u][n] += units[u] * back[n], sum += back[n] * net.second[u][n];
            ((float *)further)[u] = add_lanes(sum);
        }
        for (int w = 0; w < W; w++) base_slope[w] += further[w];
        for (int i = 0; i < own[c][0]; i++)
            for (int w = 0; w < W; w++) slope.first[own[c][2 + i]][w] += further[w];
    }
    for (int i = 0; i < shared[0]; i++)
        for (int w = 0; w < W; w++) slope.first[shared[2 + i]][w] += base_slope[w];
    if (++batched % BATCH == 0) descend(rate);
    for (int c = count - 1; c >= 0; c--)
        if (suit_of(cards[c]) == suit_of(usual) && cards[c] <= usual) {
            totals[0]++, totals[1] += (result[best] - result[c]) * POINTS_A_UNIT;
            break;
        }
    return draw(20) ? draw(3) ? cards[best] : usual : cards[draw(count)];
}

void train_on(num *decks, int deals, float rate) {
    static const int nil_worths[] = {50, 50, 50, 50, 100, 100, 100, 100, 100, 200};
    while (deals--) {
        num hands[16] = {0}, start[16] = {0}, bids[4];
        int nil_worth = nil_worths[draw(10)];
        auction(deal(decks, start, hands), start, hands, bids, nil_worth);
        start[IGNORE_BAGS] = draw(5) ? 0 : 1 + draw(3), start[SPADES_OPEN] = !draw(12);
        for (num *position = list(start); position[LEFT] > 1;)
            play_on(position, hands, learn(start, position, hands, bids, nil_worth, rate), 1);
    }
}
