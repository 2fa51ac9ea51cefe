#include "c64export/film/decoder.hpp"

namespace sixiron {

using namespace film;

FilmDecoder::FilmDecoder(std::vector<std::uint8_t> bytes)
    : bytes_(std::move(bytes)), screen_(blankScreen(bytes_.at(backgroundAt) % colourCount)),
      remembered_(recallCount) {
    static_cast<void>(bytes_.at(picturesAt));
}

bool FilmDecoder::next() {
    if (ended_)
        return false;
    for (int cell = -1;;) {
        const std::uint8_t order = take();
        const int kind = order / 4;
        const int steps = order % 4 + 1;
        if (order == nextBlock) {
            at_ = (at_ + blockBytes - 1) / blockBytes * blockBytes;
        } else if (kind == End) {
            ended_ = take() == noMorePictures;
            return true;
        } else if (kind == Hop) {
            cell += 4 * steps;
        } else if (kind == Jump) {
            cell += steps + take();
        } else {
            cell += steps;
            screen_.cells.at(static_cast<std::size_t>(cell)) = draw(kind, cell);
        }
    }
}

Shape FilmDecoder::takeShape() {
    const std::size_t number = take();
    Shape shape{};
    for (std::size_t row = 0; row < shape.size(); ++row)
        shape[row] = bytes_.at(row * blockBytes + number);
    return shape;
}

Cell FilmDecoder::takeCell(std::uint8_t colour, std::size_t repeats) {
    Cell cell{.screen = take(), .colour = static_cast<Colour>(colour % colourCount)};
    for (std::size_t row = 0; row < cell.bits.size(); ++row)
        cell.bits[row] = row % repeats == 0 ? take() : cell.bits[row - 1];
    return remembered_[nextRemembered_++ % recallCount] = cell;
}

Cell FilmDecoder::draw(int kind, int cell) {
    const auto beside = [&](int neighbour) {
        return screen_.cells.at(
            static_cast<std::size_t>(cell + neighbours.at(static_cast<std::size_t>(neighbour))));
    };
    const auto colour = static_cast<Colour>(kind % colourCount);
    if (kind >= Doubled)
        return takeCell(colour, 2);
    if (kind >= Shaped) {
        const std::uint8_t screen = take();
        return {takeShape(), screen, colour};
    }
    if (kind >= Flat)
        return {solid, beside(0).screen, colour};
    if (kind >= Borrow) {
        const Cell lender = beside(kind - Borrow);
        return {takeShape(), lender.screen, lender.colour};
    }
    if (kind >= Copy)
        return beside(kind - Copy + 1);
    if (kind >= Recall)
        return remembered_[static_cast<std::size_t>((kind - Recall) * 256 + take())];
    return takeCell(take(), 1);
}

}  // namespace sixiron
