#pragma once

#include "c64export/film/format.hpp"

namespace sixiron {

/// Shows a film's bytes as the C64 does. Twin: runtime/film/decoder.s. Bytes that are no film make it throw
/// std::out_of_range.
class FilmDecoder {
public:
    explicit FilmDecoder(std::vector<std::uint8_t> bytes);

    /// Draws the next picture over the last, or returns false at the end.
    bool next();

    const Picture& screen() const { return screen_; }
    int ticksPerPicture() const { return bytes_[film::ticksAt]; }
    /// Up to the end of the last picture drawn.
    std::size_t bytesRead() const { return at_; }

private:
    std::uint8_t take() { return bytes_.at(at_++); }
    film::Shape takeShape();
    Cell takeCell(std::uint8_t colour, std::size_t repeats);
    Cell draw(int kind, int cell);

    std::vector<std::uint8_t> bytes_;
    std::size_t at_ = film::picturesAt;
    bool ended_ = false;
    Picture screen_;
    std::vector<Cell> remembered_;
    std::size_t nextRemembered_ = 0;
};

}  // namespace sixiron
