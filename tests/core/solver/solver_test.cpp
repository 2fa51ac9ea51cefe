// The solver's claims, held to plain searches with the scalar engine.

#include "core/solver/shot_map.hpp"
#include "tests/core/solver/routes.hpp"

#include <set>

using namespace sixiron;
using namespace sixiron::test;

namespace {

std::vector<Shot> shotsThatEnd(const BakedHole& hole, Lie lie, Outcome outcome) {
    std::vector<Shot> shots;
    for (int index = 0; index < shotCount; ++index) {
        if (playShot(hole, lie, shotAt(index)).status == outcome)
            shots.push_back(shotAt(index));
    }
    return shots;
}

std::set<Pixel> restsFrom(const BakedHole& hole, Pixel from) {
    std::set<Pixel> rests;
    for (int index = 0; index < shotCount; ++index) {
        if (const Ball ball = playShot(hole, {from}, shotAt(index)); ball.status == Outcome::Rest)
            rests.insert(ball.pixel());
    }
    return rests;
}

/// The shot and all that are up to two steps off it.
std::vector<Shot> slips(Shot shot) {
    std::vector<Shot> shots;
    for (int angle = shot.angle - 2; angle <= shot.angle + 2; ++angle) {
        for (int power = std::max(shot.power - 2, 1); power <= std::min(shot.power + 2, maxPower); ++power)
            shots.push_back({angle & (angleCount - 1), power});
    }
    return shots;
}

bool hasSafeAce(const BakedHole& hole, Lie lie) {
    const std::vector<Shot> aces = shotsThatEnd(hole, lie, Outcome::Holed);
    return std::any_of(aces.begin(), aces.end(), [&](Shot ace) {
        const std::vector<Shot> around = slips(ace);
        return std::all_of(around.begin(), around.end(),
                           [&](Shot shot) { return std::binary_search(aces.begin(), aces.end(), shot); });
    });
}

}  // namespace

TEST_CASE("every bundled hole has a route within its par, which replays into the cup") {
    const Project project = loadCourse(GENERATE("first-tee", "grand-tour"));
    for (const HoleRef ref : allHoles(project)) {
        const Hole& hole = project.planets[ref.planet].holes[ref.hole];
        CAPTURE(hole.name);
        const BakedHole baked = bake(project, ref).hole;
        const Solution solution = solve(baked, SolveOptions::quick());
        REQUIRE(solution.fewest.exists());
        CHECK(scoreOf(baked, {baked.tee}, solution.fewest.shots) == solution.fewest.strokes);
        CHECK(solution.fewest.strokes <= hole.par.value());
        CHECK(solution.player.high < ParEstimate::pickUpAt);
    }
}

TEST_CASE("no route is shorter than an optimal one") {
    const BakedHole hole = weakly(sandyHole(55));
    const Route route = solve(hole, SolveOptions::fewest()).fewest;
    REQUIRE(route.verdict == Verdict::Optimal);
    REQUIRE(route.strokes == 3);
    CHECK(scoreOf(hole, {hole.tee}, route.shots) == 3);
    CHECK(shotsThatEnd(hole, {hole.tee}, Outcome::Holed).empty());
    for (const Pixel rest : restsFrom(hole, hole.tee))
        REQUIRE(shotsThatEnd(hole, {rest}, Outcome::Holed).empty());
}

TEST_CASE("the search finds the one rest from which the cup is in reach") {
    // The cup is moved out until two strokes no longer do. On the way few rests are near enough, then one.
    int strokes = 2;
    for (int distance = 36; strokes == 2; ++distance) {
        CAPTURE(distance);
        const BakedHole hole = weakly(sandyHole(distance));
        const Pixel furthest = *restsFrom(hole, hole.tee).rbegin();
        strokes = shotsThatEnd(hole, {furthest}, Outcome::Holed).empty() ? 3 : 2;
        REQUIRE((strokes == 2 || distance > 36));
        REQUIRE(solve(hole, SolveOptions::fewest()).fewest.strokes == strokes);
    }
}

TEST_CASE("each shot of a route is the lowest that does the same") {
    const BakedHole hole = weakly(sandyHole(35));
    const std::vector<Shot> shots = solve(hole, SolveOptions::fewest()).fewest.shots;
    REQUIRE(shots.size() == 2);
    const Pixel rest = playShot(hole, {hole.tee}, shots[0]).pixel();
    int lowest = 0;
    while (playShot(hole, {hole.tee}, shotAt(lowest)).pixel() != rest)
        ++lowest;
    CHECK(shots[0] == shotAt(lowest));
    CHECK(shots[1] == shotsThatEnd(hole, {rest}, Outcome::Holed).front());
}

TEST_CASE("a fluke is the fewest strokes, but not the par") {
    const BakedHole meadow = bake(loadCourse("first-tee"), {0, 0}).hole;
    const Solution solution = solve(meadow, SolveOptions::fewest());
    REQUIRE(solution.aces == shotsThatEnd(meadow, {meadow.tee}, Outcome::Holed));
    REQUIRE_FALSE(solution.aces.empty());
    CHECK(solution.fewest == Route{Verdict::Optimal, {solution.aces.front()}, 1});
    CHECK(solution.suggestedPar.value() > 1);
}

TEST_CASE("par is the player's median, whatever the budget, and grows with the hole") {
    const BakedHole near = weakly(sandyHole(35));
    const ParEstimate player = solve(near, SolveOptions::quick()).player;
    REQUIRE(player.scores.size() == ParEstimate::rounds);
    CHECK(std::is_sorted(player.scores.begin(), player.scores.end()));
    CHECK(player.median == player.scores[ParEstimate::rounds / 2]);
    CHECK(solve(near, {.budget = 0}).player == player);

    // A sensible player needs few more strokes than the length of the longest shot allows.
    const BakedHole far = weakly(sandyHole(200));
    const int longest = restsFrom(far, far.tee).rbegin()->x - far.tee.x;
    const int par = solve(far, SolveOptions::quick()).suggestedPar.value();
    CHECK(par >= 200 / longest);
    CHECK(par <= 200 / longest + 3);
}

TEST_CASE("the shots that time out are listed") {
    // Straight up at full power, the ball takes 64 s to come down.
    const BakedHole baked = bake(sandyHole(15), planetWith(0.05), 1.6).hole;
    const Solution solution = solve(baked, {.budget = 0});
    CHECK_FALSE(solution.timeouts.empty());
    CHECK(solution.timeouts == shotsThatEnd(baked, {baked.tee}, Outcome::Timeout));
}

TEST_CASE("on rubber on a light world, under one tee shot in a thousand times out") {
    const BakedHole hole = bake(loadCase("timeouts"), {GENERATE(0U, 1U), 0}).hole;
    CHECK(solve(hole, {.budget = 0}).timeouts.size() * 1000 < shotCount);
}

TEST_CASE("a still mover that corks the only way makes the hole impossible") {
    Project project = loadCase("cork");
    const Solution corked = solve(bake(project, {0, 0}).hole);
    CHECK(corked.fewest.verdict == Verdict::Impossible);
    CHECK(std::ranges::all_of(corked.rests, [](Pixel rest) { return rest.x < 120; }));
    project.planets[0].holes[0].movers.clear();
    CHECK(solve(bake(project, {0, 0}).hole, SolveOptions::quick()).fewest.exists());
}

TEST_CASE("a cup under a lid, or behind a wall to the top, is impossible without a search") {
    const Solution solution =
        solve(GENERATE(true, false) ? weakly(sealedHole()) : bake(loadCase("tall-wall"), {0, 0}).hole);
    CHECK(solution.fewest.verdict == Verdict::Impossible);
    CHECK(solution.sealed);
    CHECK(solution.simulated == 0);
}

TEST_CASE("a hole is impossible only once every shot from every rest has been tried") {
    const BakedHole hole = weakly(yardHole());
    const Solution solution = solve(hole);
    CHECK(solution.fewest.verdict == Verdict::Impossible);
    CHECK_FALSE(solution.sealed);
    CHECK_FALSE(solution.suggestedPar);
    CHECK(solution.traps.size() >= restsFrom(hole, hole.tee).size());
    CHECK(solution.simulated >= std::ssize(solution.traps) * shotCount);
    CHECK(solve(hole, SolveOptions::quick()).fewest.verdict == Verdict::Unknown);

    Hole timed = yardHole();
    timed.movers = {farMover(1024)};
    CHECK(solve(weakly(timed), {.budget = 1'500'000, .traps = false, .safeRoute = false}).fewest.verdict ==
          Verdict::Unknown);
}

TEST_CASE("a search that is cut says found, and keeps to its budget") {
    const BakedHole hole = weakly(sandyHole(55));
    const Solution unsearched = solve(hole, {.budget = 0});
    const Solution cut = solve(hole, {.budget = 200'000, .traps = false, .safeRoute = false});
    CHECK(cut.fewest.verdict == Verdict::Found);
    CHECK(scoreOf(hole, {hole.tee}, cut.fewest.shots) == cut.fewest.strokes);
    CHECK(cut.simulated - unsearched.simulated <= 200'000);
    CHECK(unsearched.safe.verdict == Verdict::Unknown);
}

TEST_CASE("with movers, optimal needs one stroke or every clock") {
    constexpr int lap = 64;
    Hole hole = sandyHole(35);
    hole.movers = {farMover(lap)};
    const auto within = [&](std::int64_t budget) {
        return solve(weakly(hole), {.budget = budget, .traps = false, .safeRoute = false});
    };
    CHECK(within((lap - 2) * shotCount).fewest.verdict == Verdict::Found);
    const Solution proved = within(2 * lap * shotCount);
    CHECK(proved.fewest.verdict == Verdict::Optimal);
    CHECK(proved.fewest.strokes == 2);
    CHECK(proved.simulated >= lap * shotCount);

    hole.cup.x = hole.tee.x + 15;
    CHECK(within(0).fewest.verdict == Verdict::Optimal);
}

TEST_CASE("a mover that never moves needs only one clock") {
    Hole hole = sandyHole(35);
    hole.movers = {{.path = {{200, 40}}, .period = 1024}};
    const Solution solution = solve(weakly(hole), {.budget = 200'000, .traps = false, .safeRoute = false});
    CHECK(solution.fewest.strokes == 2);
    CHECK(solution.fewest.verdict == Verdict::Optimal);
}

TEST_CASE("a route may need timing") {
    // A mover that comes from behind the ball kicks it further than any shot goes.
    Hole hole = sandyHole(60);
    hole.movers = {{.path = {{-10, 170}, {70, 170}}, .period = 64, .radius = 4}};
    const BakedHole baked = weakly(hole);
    const Solution solution = solve(baked, SolveOptions::fewest());
    REQUIRE(solution.aces.empty());
    REQUIRE(solution.fewest.strokes == 1);
    CHECK(solution.fewest.shots[0].clock != 0);
    CHECK(scoreOf(baked, {baked.tee}, solution.fewest.shots) == 1);
}

TEST_CASE("a route may have to break a peg first") {
    Hole hole = sandyHole(17);
    hole.pegs = {{{47, 172}, 11}};
    const BakedHole baked = weakly(hole);
    const Solution solution = solve(baked);
    REQUIRE(solution.aces.empty());
    CHECK(solution.fewest.verdict == Verdict::Optimal);
    CHECK(scoreOf(baked, {baked.tee}, solution.fewest.shots) == 2);
    CHECK(playShot(baked, {baked.tee}, solution.fewest.shots[0]).state == 1);
    CHECK(solve(baked, {.budget = 0, .from = Lie{baked.tee, 1}}).fewest.strokes == 1);
}

TEST_CASE("the traps are the rests that no shot gets out of") {
    const BakedHole hole = weakly(shaftHole());
    const Solution solution = solve(hole, {.safeRoute = false, .everyRest = GENERATE(false, true)});
    REQUIRE(solution.fewest.exists());
    const std::set<Pixel> traps(solution.traps.begin(), solution.traps.end());
    REQUIRE(traps.contains({14, 177}));
    for (const Pixel trap : traps) {
        const std::set<Pixel> next = restsFrom(hole, trap);
        CHECK(std::includes(traps.begin(), traps.end(), next.begin(), next.end()));
    }
    for (const Pixel rest : solution.rests)
        CHECK(traps.contains(rest) == (rest.y > 150));
    CHECK(solution.suspectedTraps.empty());
}

TEST_CASE("the far side of a wall to the top has no rests, and with a gap above it has traps") {
    // The golfer can lob a ball from the tee's cliff over the wall, but never back from the floor.
    const double top = GENERATE(0, 96);
    Hole hole = shaftHole();
    hole.shapes.push_back(box("sand", 21, top, 24, 100));
    const Solution solution = solve(weakly(hole), {.safeRoute = false, .everyRest = true});
    CHECK(solution.trapsComplete);
    CHECK(solution.traps.empty() == (top == 0));
}

TEST_CASE("a trap is only suspected while a mover might knock the ball out") {
    Hole hole = shaftHole();
    hole.movers = {farMover(1024)};
    CHECK_FALSE(solve(weakly(hole), {.safeRoute = false}).traps.empty());

    hole.movers = {{.path = {{8, 168}, {8, 169}}, .period = 1024, .radius = 2}};
    const Solution near = solve(weakly(hole), {.budget = 1'000'000, .safeRoute = false});
    CHECK(near.traps.empty());
    CHECK_FALSE(near.suspectedTraps.empty());
    CHECK_FALSE(near.trapsComplete);
}

TEST_CASE("the safe route holes out whatever the errors, and no shorter one does") {
    const BakedHole hole = weakly(sandyHole(30));
    const Route safe = solve(hole, {.traps = false}).safe;
    REQUIRE(safe.verdict == Verdict::Optimal);
    REQUIRE(safe.strokes == 2);
    CHECK(scoreOf(hole, {hole.tee}, safe.shots) == 2);
    CHECK_FALSE(hasSafeAce(hole, {hole.tee}));
    std::set<Pixel> rests;
    for (const Shot shot : slips(safe.shots[0])) {
        const Ball ball = playShot(hole, {hole.tee}, shot);
        REQUIRE(ball.status == Outcome::Rest);
        rests.insert(ball.pixel());
    }
    for (const Pixel rest : rests)
        CHECK(hasSafeAce(hole, {rest}));
}

TEST_CASE("the safe route waits for a mover, and holes out when it is three frames early or late") {
    // The mover lies on the cup, and lifts off it for the second half of its lap.
    Hole hole = sandyHole(15);
    const Point down{hole.cup.x, 174};
    const Point up{hole.cup.x, 120};
    hole.movers = {
        {.path = {down, down, down, down, up, up, up, up}, .period = 256, .radius = 6, .timed = true}};
    const BakedHole baked = weakly(hole);
    const Route safe = solve(baked, {.traps = false}).safe;
    REQUIRE(solve(weakly(sandyHole(15)), {.traps = false}).safe.strokes == 1);
    REQUIRE(safe.strokes == 1);
    for (Shot shot : slips(safe.shots[0])) {
        for (int late = -3; late <= 3; ++late) {
            shot.clock = (safe.shots[0].clock + late) & (clockCount - 1);
            CHECK(playShot(baked, {baked.tee}, shot).status == Outcome::Holed);
        }
    }
}

TEST_CASE("no first stroke of a safe route is lost to three frames of mistiming") {
    // The mover flits across the way, so that some shots pass it by a frame.
    const double height = GENERATE(160, 166, 172);
    Hole hole = sandyHole(15);
    hole.movers = {{.path = {{38, height}, {38, 60}}, .period = 64, .radius = 3}};
    const BakedHole baked = weakly(hole);
    const Route safe = solve(baked, {.traps = false}).safe;
    REQUIRE(safe.strokes == 1);
    for (Shot shot : slips(safe.shots[0])) {
        for (int late = -3; late <= 3; ++late) {
            shot.clock = (safe.shots[0].clock + late) & (clockCount - 1);
            CHECK(playShot(baked, {baked.tee}, shot).status == Outcome::Holed);
        }
    }
}

TEST_CASE("a hole that only a perfect shot finishes has no safe route") {
    const BakedHole baked = bake(pillarHole(), planetWith(9.81), 10).hole;
    const Solution solution = solve(baked, {.traps = false});
    CHECK(solution.fewest.strokes == 1);
    CHECK_FALSE(hasSafeAce(baked, {baked.tee}));
    CHECK(solution.safe.verdict == Verdict::Impossible);
}

TEST_CASE("a solution is the same at any thread count") {
    Hole hole = sandyHole(55);
    hole.pegs = {{{50, 170}, 3}};
    hole.movers = {{.path = {{60, 150}, {70, 170}}, .period = 64}};
    const BakedHole baked = weakly(hole);
    const SolveOptions options{.budget = 600'000};
    CHECK(solve(baked, options, {.threads = 1}) == solve(baked, options, {.threads = 2}));
}

TEST_CASE("a search reports its progress, and stops when it is cancelled") {
    const BakedHole hole = weakly(sandyHole(55));
    std::vector<SearchProgress> reports;
    SearchControl control{.progress = [&](const SearchProgress& now) { reports.push_back(now); }};
    const Solution solution = solve(hole, {}, control);
    CHECK(reports.back().simulated == solution.simulated);
    CHECK(reports.back().share <= 1);
    CHECK(std::is_sorted(reports.begin(), reports.end(), [](auto a, auto b) { return a.share < b.share; }));

    reports.clear();
    control.cancelled = [&] { return reports.size() == 3; };
    CHECK_THROWS_AS(solve(hole, {}, control), SearchCancelled);
    CHECK(reports.size() == 3);
}

TEST_CASE("answers are remembered by baked hole") {
    Hole hole = sandyHole(33);
    const auto searches = [&](const SolveOptions& options) {
        bool searched = false;
        const BakedHole baked = weakly(hole);
        const Solution solution =
            solveCached(baked, options, {.progress = [&](const SearchProgress&) { searched = true; }});
        CHECK(solution == solve(baked, options));
        return searched;
    };
    CHECK(searches(SolveOptions::quick()));
    hole.name = "Renamed";
    CHECK_FALSE(searches(SolveOptions::quick()));
    CHECK(searches(SolveOptions::fewest()));
    hole.shapes.push_back(box("rock", 300, 170, 302, 180));
    CHECK(searches(SolveOptions::quick()));
}
