#include "c64export/pack/film_items.hpp"

#include "c64export/film/format.hpp"

namespace sixiron {

std::size_t addFilm(Contents& contents, const GameOptions& options, std::size_t film) {
    contents.beginPack();
    const std::size_t number =
        contents.add(film < options.sound.films.size() ? filmCue(options.sound.films[film]) : Item());
    contents.beginPack();
    contents.films.push_back({number, contents.add({}), options.films.at(film)});
    contents.beginPack();

    Chunk player = programPart("FILM");
    player.setWord("film_item", number);
    player.setWord("film_stream", contents.films.back().last);
    Item& item = contents.items[number];
    item.insert(item.begin(), {variable("play_in", 0), player});
    return number;
}

ByteString filmOnDisk(const ByteString& stream, std::size_t headerBytes) {
    constexpr std::uint8_t chainStart = 0xA5;
    ByteString bytes(film::blockBytes - headerBytes);
    for (std::size_t at = 0; at < stream.size(); ++at)
        bytes.push_back(stream[at] ^ (at % film::blockBytes == 0 ? chainStart : stream[at - 1]));
    return bytes;
}

}  // namespace sixiron
