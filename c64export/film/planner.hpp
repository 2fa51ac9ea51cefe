#pragma once

#include "c64export/film/shapes.hpp"

#include <optional>

namespace sixiron::film {

/// What an order takes of the stream, and of the 6502's time.
struct Cost {
    int bytes = 0;
    int cycles = 0;
};

/// An order that draws a cell.
struct Edit {
    int cell = 0;  ///< Of the screen.
    int kind = 0;
    int number = 0;  ///< Of its shape, or of the cell that it recalls.
    Cell result{};
};

struct Plan {
    std::vector<Edit> edits{};
    Cost cost{};         ///< With the orders that pass over cells and end the picture.
    long long gain = 0;  ///< The error that it removes, weighed by how long that would have been seen.
};

/// Chooses, picture by picture, which cells to draw and how.
class Planner {
public:
    Planner(const Footage& footage, const Stock& stock, bool dither);

    void lookAt(std::size_t picture);
    /// Makes each edit that gains more than its price for a byte. The rows from `dearRow` on pay `dearPrice`.
    Plan plan(int price, int dearPrice, int dearRow);
    void carryOut(const Plan& plan);

private:
    struct Match {
        int shape = 0;
        InkErrors errors{};
    };

    /// The ways to draw a patch that depend on nothing else.
    struct Drawings {
        Fit flat{};
        Fit doubled{};
        Fit exact{};
        std::vector<Match> matches{};  ///< The best first.
    };

    /// A cell of the window.
    struct Site {
        int cell = 0;  ///< Of the screen.
        Patch patch{};
        CellErrors errors{};
        int error = 0;  ///< Of what is on the screen.
        int weight = 0;
        std::optional<Drawings> drawings{};
        std::optional<std::pair<int, int>> recall{};  ///< The best remembered cell's error and number.
    };

    void study(Site& site) const;
    /// The best edit, and its error. `spelt` cells have been remembered since the last carryOut.
    std::optional<std::pair<Edit, int>> choose(const Site& site, const std::vector<Cell>& screen, int price,
                                               int spelt) const;

    const Footage& footage_;
    const Stock& stock_;
    bool dither_;
    std::vector<Site> sites_;
    std::vector<Cell> screen_;
    std::vector<Cell> remembered_;
    int nextRemembered_ = 0;
};

}  // namespace sixiron::film
