// The stream is a row of tokens, and begins with literals:
//
//     literals        a number, and so many bytes; but 256 stands for 255, with more literals to follow. Then
//     a bit:
//                     0 for a match at the same distance as the last, 1 for one at a new distance.
//     same distance   a number: the length.
//     new distance    a byte, and two numbers: 1 + distance / 64, and the length less one. The byte has
//     distance % 64,
//                     the second number's first bit, and the first one's. A distance of 0 ends the stream.
//
// After a match a bit chooses between literals, 0, and a new distance, 1. A number is from 1 to 256: its
// binary digits after the first, each behind a 1, and then a 0. Bits are taken from the top of a byte that is
// read when it is needed.

#include "c64export/pack/packer.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

namespace sixiron {
namespace {

constexpr int longest = 256;
constexpr int longestRun = 255;
constexpr int farthest = 255 * 64 - 1;

int numberBits(int number) {
    return 2 * static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

/// Without the bit that announces it.
int literalBits(int run) {
    const int more = (run - 1) / longestRun;
    return run == 0 ? 0 : 8 * run + more * numberBits(longest) + numberBits(run - more * longestRun);
}

/// One way to have come to a place in the bytes.
struct Arrival {
    int bits = 0;
    int distance = 0;    ///< Of the last match.
    int run = 0;         ///< The literals since then.
    int length = 0;      ///< Of the step that led here: 1 for a literal.
    int before = 0;      ///< Which of the arrivals there it came from.
    bool fresh = false;  ///< The step gave a new distance.
};

/// Finds the cheapest row of tokens, by keeping at each place the best few arrivals whose distances differ.
class Parser {
public:
    Parser(std::span<const std::uint8_t> bytes, Effort effort)
        : bytes_(bytes), size_(static_cast<int>(bytes.size())), ways_(effort == Effort::Best ? 16 : 2),
          depth_(effort == Effort::Best ? 512 : 8), arrivals_((bytes.size() + 1) * index(ways_)),
          counts_(bytes.size() + 1), earlier_(bytes.size(), -1) {
        std::vector<int> last(1 << 16, -1);
        for (int at = 0; at + 1 < size_; ++at)
            earlier_[index(at)] = std::exchange(last[index(byte(at) << 8 | byte(at + 1))], at);
    }

    std::vector<Arrival> parse() {
        offer(0, {});
        for (int at = 0; at < size_; ++at) {
            for (int way = 0; way < counts_[index(at)]; ++way)
                stepFrom(at, way);
            matchFrom(at);
        }
        std::vector<Arrival> steps;
        for (int at = size_, way = 0; at > 0;) {
            const Arrival& step = steps.emplace_back(arrival(at, way));
            at -= step.length;
            way = step.before;
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    static std::size_t index(int number) { return static_cast<std::size_t>(number); }
    int byte(int at) const { return bytes_[index(at)]; }
    Arrival& arrival(int at, int way) { return arrivals_[index(at * ways_ + way)]; }

    int matchLength(int at, int distance) const {
        const int most = std::min(longest, size_ - at);
        int length = 0;
        while (length < most && byte(at + length) == byte(at + length - distance))
            ++length;
        return length;
    }

    void offer(int at, const Arrival& offered) {
        int& count = counts_[index(at)];
        Arrival* all = &arrival(at, 0);
        if (count == ways_ && all[count - 1].bits <= offered.bits)
            return;
        int place = 0;
        while (place < count &&
               (all[place].distance != offered.distance || (all[place].run > 0) != (offered.run > 0)))
            ++place;
        if (place < count && all[place].bits <= offered.bits)
            return;
        if (place == count)
            place = count == ways_ ? count - 1 : count++;
        for (; place > 0 && all[place - 1].bits > offered.bits; --place)
            all[place] = all[place - 1];
        all[place] = offered;
    }

    /// A literal, and matches at the same distance.
    void stepFrom(int at, int way) {
        const Arrival from = arrival(at, way);
        const int announced = from.run == 0 && at > 0 ? 1 : 0;
        offer(at + 1, {from.bits + announced + literalBits(from.run + 1) - literalBits(from.run),
                       from.distance, from.run + 1, 1, way});
        if (from.run == 0 || from.distance == 0)
            return;
        const int most = matchLength(at, from.distance);
        for (int length = 1; length <= most; length = nextLength(length, most))
            offer(at + length, {from.bits + 1 + numberBits(length), from.distance, 0, length, way});
    }

    /// A long match is worth cutting only near its ends.
    static int nextLength(int length, int most) {
        return length >= 34 ? std::max(length + 1, most - 3) : length + 1;
    }

    /// The nearest match of each length, and the others in case their distance serves again.
    void matchFrom(int at) {
        const int bits = arrival(at, 0).bits;
        int best = 1;
        for (int from = earlier_[index(at)], tries = depth_;
             from >= 0 && at - from <= farthest && tries > 0 && best < longest;
             from = earlier_[index(from)], --tries) {
            const int distance = at - from;
            const int most = matchLength(at, distance);
            const auto take = [&](int length) {
                offer(at + length, {bits + 7 + numberBits(1 + distance / 64) + numberBits(length - 1),
                                    distance, 0, length, 0, true});
            };
            if (most <= best)
                take(most);
            for (int length = best + 1; length <= most; length = nextLength(length, most))
                take(length);
            best = std::max(best, most);
            // In a long run every place matches at length, and looking at them all gains nothing.
            tries -= most > 16 ? most / 4 : 0;
        }
    }

    std::span<const std::uint8_t> bytes_;
    int size_;
    int ways_;
    int depth_;
    std::vector<Arrival> arrivals_;  ///< `ways_` for each place, the cheapest first.
    std::vector<int> counts_;
    std::vector<int> earlier_;  ///< The last place before each with the same two bytes.
};

class StreamWriter {
public:
    void literals(std::span<const std::uint8_t> bytes) {
        while (!bytes.empty()) {
            const std::size_t count = std::min<std::size_t>(bytes.size(), longestRun);
            number(count < bytes.size() ? longest : static_cast<int>(count));
            packed_.stream.insert(packed_.stream.end(), bytes.begin(),
                                  bytes.begin() + static_cast<std::ptrdiff_t>(count));
            bytes = bytes.subspan(count);
        }
    }

    void newDistance(int distance, int length) {
        packed_.stream.push_back(
            static_cast<std::uint8_t>(distance % 64 << 2 | (length > 2 ? 2 : 0) | (distance >= 64 ? 1 : 0)));
        if (distance >= 64)
            number(1 + distance / 64, true);
        if (length > 2)
            number(length - 1, true);
    }

    void number(int value, bool firstBitGiven = false) {
        for (int digit = numberBits(value) / 2 - 1; digit >= 0; --digit) {
            if (!std::exchange(firstBitGiven, false))
                bit(true);
            bit((value >> digit & 1) != 0);
        }
        bit(false);
    }

    void bit(bool one) {
        if (mask_ == 0) {
            mask_ = 0x80;
            bitsAt_ = packed_.stream.size();
            packed_.stream.push_back(0);
        }
        packed_.stream[bitsAt_] |= static_cast<std::uint8_t>(one ? mask_ : 0);
        mask_ >>= 1;
    }

    /// Notes that the tokens so far give this many bytes.
    void reached(std::size_t written) {
        packed_.lead = std::max(packed_.lead + packed_.stream.size(), written) - packed_.stream.size();
    }

    const Packed& packed() const { return packed_; }

private:
    Packed packed_;
    std::size_t bitsAt_ = 0;
    unsigned mask_ = 0;
};

}  // namespace

Packed packBytes(std::span<const std::uint8_t> bytes, Effort effort) {
    if (bytes.empty() || bytes.size() > 0xFFFF)
        throw std::length_error("the packer takes 1 to 65,535 bytes");
    const std::vector<Arrival> steps = Parser(bytes, effort).parse();
    StreamWriter writer;
    std::size_t at = 0;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        at += static_cast<std::size_t>(step->length);
        if (step->run == 0) {
            writer.bit(step->fresh);
            step->fresh ? writer.newDistance(step->distance, step->length) : writer.number(step->length);
        } else if (step + 1 == steps.end() || step[1].run == 0) {
            const auto run = static_cast<std::size_t>(step->run);
            if (at > run)
                writer.bit(false);
            writer.literals(bytes.subspan(at - run, run));
        } else {
            continue;
        }
        writer.reached(at);
    }
    writer.bit(true);
    writer.newDistance(0, 2);
    return writer.packed();
}

}  // namespace sixiron
