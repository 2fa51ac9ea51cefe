#include "c64export/film/planner.hpp"

#include <algorithm>

namespace sixiron::film {
namespace {

constexpr std::size_t matchesKept = 16;
constexpr std::size_t lookAhead = 4;  ///< Pictures.
constexpr int fullWeight = 16;
constexpr int cyclesPerByte = 128;  ///< The rate at which an edit's time is priced.

/// The cycles are those of runtime/film/decoder.s.
constexpr Cost costOf(int kind) {
    if (kind >= Doubled)
        return {6, 330};
    if (kind >= Shaped)
        return {3, 215};
    if (kind >= Flat)
        return {1, 150};
    if (kind >= Borrow)
        return {2, kind == Borrow ? 180 : 235};
    if (kind >= Copy)
        return {1, 250};
    if (kind >= Recall)
        return {2, 205};
    if (kind == Exact)
        return {11, 380};
    return kind == Hop ? Cost{1, 60} : Cost{2, 65};
}

void add(Cost& total, int kind) {
    total.bytes += costOf(kind).bytes;
    total.cycles += costOf(kind).cycles;
}

bool spells(int kind) {
    return kind == Exact || kind >= Doubled;
}

}  // namespace

Planner::Planner(const Footage& footage, const Stock& stock, bool dither)
    : footage_(footage), stock_(stock), dither_(dither), screen_(blankScreen(stock.background).cells) {
    const FilmWindow& window = footage.window;
    for (int row = window.top; row < window.top + window.rows; ++row)
        for (int column = window.left; column < window.left + window.columns; ++column)
            sites_.push_back({.cell = row * columns + column});
}

void Planner::lookAt(std::size_t picture) {
    for (int number = 0; Site & site : sites_) {
        if (const Patch patch = patchOf(footage_, picture, number); picture == 0 || patch != site.patch)
            site = {site.cell, patch, CellErrors(patch, dither_)};
        site.error = site.errors.of(screen_[static_cast<std::size_t>(site.cell)], stock_.background);
        site.recall.reset();
        // An edit goes on paying for as long as the source stays as it is.
        site.weight = fullWeight;
        for (std::size_t ahead = 1; ahead <= lookAhead && site.error > 0; ++ahead) {
            const Patch later =
                patchOf(footage_, std::min(picture + ahead, footage_.stills.size() - 1), number);
            site.weight += fullWeight * site.error / (site.error + 2 * difference(site.patch, later));
        }
        ++number;
    }
}

void Planner::study(Site& site) const {
    const Colour background = stock_.background;
    if (!site.drawings) {
        site.drawings = {site.errors.flat(), site.errors.spelt(background, 2),
                         site.errors.spelt(background, 1)};
        const ShapeErrors trial(site.errors, background);
        std::vector<std::pair<int, int>> ranks;
        ranks.reserve(stock_.shapes.size());
        for (const Stencil& stencil : stock_.shapes)
            ranks.emplace_back(trial.of(stencil).least(), static_cast<int>(ranks.size()));
        const auto kept = ranks.begin() + static_cast<std::ptrdiff_t>(std::min(matchesKept, ranks.size()));
        std::partial_sort(ranks.begin(), kept, ranks.end());
        for (auto rank = ranks.begin(); rank != kept; ++rank)
            site.drawings->matches.push_back(
                {rank->second, trial.of(stock_.shapes[static_cast<std::size_t>(rank->second)])});
    }
    if (!site.recall) {
        std::pair best{site.error, 0};
        for (int number = 0; const Cell& cell : remembered_)
            best = std::min(best, {site.errors.of(cell, background, best.first), number++},
                            [](auto a, auto b) { return a.first < b.first; });
        site.recall = best;
    }
}

std::optional<std::pair<Edit, int>> Planner::choose(const Site& site, const std::vector<Cell>& screen,
                                                    int price, int spelt) const {
    std::optional<std::pair<Edit, int>> best;
    long long most = 0;
    const auto offer = [&](int kind, int number, const Cell& result, int error) {
        const Cost cost = costOf(kind);
        const long long profit = 1LL * (site.error - error) * site.weight * cyclesPerByte -
                                 1LL * price * (cost.bytes * cyclesPerByte + cost.cycles);
        if (profit > most) {
            most = profit;
            best = {{site.cell, kind, number, result}, error};
        }
    };
    const auto shapeOf = [&](const Match& match) {
        return stock_.shapes[static_cast<std::size_t>(match.shape)].shape;
    };

    const auto& [flat, doubled, exact, matches] = *site.drawings;
    const std::uint8_t ownScreen = screen[static_cast<std::size_t>(site.cell)].screen;
    offer(Flat + flat.cell.colour, 0, {solid, ownScreen, flat.cell.colour}, flat.error);
    const Cell shaped = matches[0].errors.coloured(shapeOf(matches[0]));
    offer(Shaped + shaped.colour, matches[0].shape, shaped, matches[0].errors.with(shaped));
    offer(Doubled + doubled.cell.colour, 0, doubled.cell, doubled.error);
    offer(Exact, 0, exact.cell, exact.error);

    const auto [recallError, recalled] = *site.recall;
    if (recallError < site.error && (recalled - nextRemembered_ + recallCount) % recallCount >= spelt)
        offer(Recall + recalled / 256, recalled % 256, remembered_[static_cast<std::size_t>(recalled)],
              recallError);

    for (int side = 0; side < std::ssize(neighbours); ++side) {
        const int cell = site.cell + neighbours[static_cast<std::size_t>(side)];
        if (cell < 0 || cell >= cellCount)
            continue;
        const Cell& other = screen[static_cast<std::size_t>(cell)];
        if (side > 0)
            offer(Copy + side - 1, 0, other, site.errors.of(other, stock_.background, site.error));
        const Match& match =
            *std::ranges::min_element(matches, {}, [&](const Match& m) { return m.errors.with(other); });
        offer(Borrow + side, match.shape, {shapeOf(match), other.screen, other.colour},
              match.errors.with(other));
    }
    return best;
}

Plan Planner::plan(int price, int dearPrice, int dearRow) {
    Plan plan;
    add(plan.cost, End);
    std::vector<Cell> screen = screen_;
    int spelt = 0;
    for (Site& site : sites_) {
        const int asked = site.cell / columns < dearRow ? price : dearPrice;
        if (site.error * site.weight <= 2 * asked)
            continue;
        study(site);
        const auto best = choose(site, screen, asked, spelt);
        if (!best)
            continue;
        const auto& [edit, error] = *best;
        int gap = site.cell - (plan.edits.empty() ? 0 : plan.edits.back().cell + 1);
        for (; gap > longestHop + longestPass; gap -= longestJump)
            add(plan.cost, Jump);
        if (gap > longestPass)
            add(plan.cost, Hop);
        add(plan.cost, edit.kind);
        plan.gain += 1LL * (site.error - error) * site.weight;
        plan.edits.push_back(edit);
        screen[static_cast<std::size_t>(site.cell)] = edit.result;
        spelt += spells(edit.kind) ? 1 : 0;
    }
    return plan;
}

void Planner::carryOut(const Plan& plan) {
    for (const Edit& edit : plan.edits) {
        screen_[static_cast<std::size_t>(edit.cell)] = edit.result;
        if (spells(edit.kind)) {
            remembered_.resize(std::max(remembered_.size(), static_cast<std::size_t>(nextRemembered_) + 1));
            remembered_[static_cast<std::size_t>(nextRemembered_)] = edit.result;
            nextRemembered_ = (nextRemembered_ + 1) % recallCount;
        }
    }
}

}  // namespace sixiron::film
