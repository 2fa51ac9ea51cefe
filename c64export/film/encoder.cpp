#include "c64export/film/encoder.hpp"

#include "c64export/film/planner.hpp"

#include <algorithm>

namespace sixiron {
namespace {

using namespace film;

// What the C64 has read ahead is a film's savings, for a hard moment. Some blocks of the ring are kept back
// for the disk's turn that is lost whenever the ring has been full.
constexpr int firstSavings = (headStart - 2) * blockBytes;
constexpr int savingsLimit = (ringBlocks - 6) * blockBytes;
constexpr int longestOrder = 11;
constexpr int firstCycles = 400'000;  ///< The clock starts after the first picture.

// The price of a byte doubles every four levels. Savings are spent in step with it, and are gone at the
// dearest.
constexpr int levelCount = 68;
constexpr int dearestLevel = 44;

int priceAt(int level) {
    constexpr std::array<int, 4> steps{32, 38, 45, 54};
    return steps[static_cast<std::size_t>(level % 4)] << level / 4;
}

struct Choice {
    Plan plan{};
    int level = levelCount;
};

/// The plan with the lowest price that keeps within the limits. Between two levels the rows change over one
/// by one, or a screen of cells that all gain the same would never be begun.
Choice afford(Planner& planner, int savings, int cycles, int lowestLevel) {
    Choice best;
    for (int low = lowestLevel * rows, high = levelCount * rows; low < high;) {
        const int middle = (low + high) / 2;
        const int level = middle / rows;
        Plan plan = planner.plan(priceAt(level), priceAt(level + 1), rows - middle % rows);
        const int kept = firstSavings * std::max(0, dearestLevel * rows - middle) / (dearestLevel * rows);
        const int padding = (plan.cost.bytes / (blockBytes - longestOrder) + 1) * longestOrder;
        if (plan.edits.empty() ||
            (plan.cost.bytes + padding <= savings - kept && plan.cost.cycles <= cycles)) {
            best = {std::move(plan), level};
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return best;
}

class Writer {
public:
    Writer(const Stock& stock, int ticksPerPicture) : bytes_(picturesAt) {
        for (std::size_t shape = 0; shape < stock.shapes.size(); ++shape)
            for (std::size_t row = 0; row < cellSize; ++row)
                bytes_[row * blockBytes + shape] = stock.shapes[shape].shape[row];
        bytes_[backgroundAt] = stock.background;
        bytes_[ticksAt] = static_cast<std::uint8_t>(ticksPerPicture);
    }

    /// Returns the bytes that it took.
    int addPicture(const Plan& plan) {
        const std::size_t start = bytes_.size();
        int next = 0;
        for (const Edit& edit : plan.edits) {
            addEdit(edit, edit.cell - next);
            next = edit.cell + 1;
        }
        put({endOfPicture, noMorePictures});
        if (start > picturesAt)
            bytes_[start - 1] = static_cast<std::uint8_t>(bytes_.size() / blockBytes - start / blockBytes);
        return static_cast<int>(bytes_.size() - start);
    }

    std::vector<std::uint8_t> finish() {
        const std::size_t blocks = bytes_.size() / blockBytes + 1;
        bytes_.resize(blocks * blockBytes);
        bytes_[blocksAt] = static_cast<std::uint8_t>(blocks % 256);
        bytes_[blocksAt + 1] = static_cast<std::uint8_t>(blocks / 256);
        return std::move(bytes_);
    }

private:
    /// A block's last byte is kept for `nextBlock`.
    void put(const std::vector<int>& order) {
        if (bytes_.size() % blockBytes + order.size() >= blockBytes)
            bytes_.resize((bytes_.size() / blockBytes + 1) * blockBytes, nextBlock);
        for (const int byte : order)
            bytes_.push_back(static_cast<std::uint8_t>(byte));
    }

    void addEdit(const Edit& edit, int gap) {
        for (; gap > longestHop + longestPass; gap -= std::min(gap, longestJump))
            put({Jump * 4, std::min(gap, longestJump) - 1});
        if (gap > longestPass)
            put({Hop * 4 + gap / 4 - 1});
        std::vector<int> order{edit.kind * 4 + gap % 4};
        const Cell& cell = edit.result;
        if (edit.kind == Exact)
            order.push_back(cell.colour);
        if (edit.kind == Exact || edit.kind >= Shaped)
            order.push_back(cell.screen);
        if (edit.kind == Exact || edit.kind >= Doubled) {
            for (std::size_t row = 0; row < cellSize; row += edit.kind == Exact ? 1 : 2)
                order.push_back(cell.bits[row]);
        } else if (edit.kind < Copy || (edit.kind >= Borrow && edit.kind < Flat) || edit.kind >= Shaped) {
            order.push_back(edit.number);
        }
        put(order);
    }

    std::vector<std::uint8_t> bytes_;
};

}  // namespace

std::vector<std::uint8_t> encodeFilm(const Footage& footage, const FilmMedium& medium, bool dither,
                                     const SearchControl& control) {
    const Stock stock = learnStock(footage, dither, control);
    Planner planner(footage, stock, dither);
    Writer writer(stock, footage.ticksPerPicture);
    const int pictures = static_cast<int>(footage.stills.size());
    const int income =
        std::min(medium.bytesPerSecond * footage.ticksPerPicture / filmTickRate,
                 (medium.maxBytes - static_cast<int>(picturesAt) - firstSavings - blockBytes) / pictures);
    int savings = firstSavings;
    int level = 0;
    for (int picture = 0; picture < pictures; ++picture) {
        control.report("encoding the film", double(picture) / pictures);
        planner.lookAt(static_cast<std::size_t>(picture));
        savings = std::min(savings, savingsLimit) + income;
        const int lowestLevel = std::max(0, level - 12);
        Choice choice = afford(planner, savings, picture == 0 ? firstCycles : medium.cycles, lowestLevel);
        if (medium.sceneCycles > medium.cycles && picture > 0 && choice.level > level + 4) {
            Choice scene = afford(planner, savings - medium.stallBytes, medium.sceneCycles, lowestLevel);
            const int spent = scene.plan.cost.bytes + medium.stallBytes;
            const int price = priceAt(std::clamp(
                dearestLevel - dearestLevel * (savings - spent) / firstSavings, level, levelCount));
            if (scene.plan.gain - choice.plan.gain >
                2LL * price * std::max(1, spent - choice.plan.cost.bytes)) {
                choice = std::move(scene);
                savings -= medium.stallBytes;
            }
        }
        planner.carryOut(choice.plan);
        savings -= writer.addPicture(choice.plan);
        level = choice.level;
    }
    return writer.finish();
}

}  // namespace sixiron
