#include "app/import/tiled/cells.hpp"

#include "app/import/import.hpp"

#include <QtEndian>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>
#include <zstd.h>

namespace sixiron::tiled {
namespace {

constexpr std::size_t maxCells = 16 << 20;  ///< In one layer, empty ones too.

[[noreturn]] void fail(const std::string& where, const std::string& cause) {
    throw ImportError(where + ": " + cause);
}

QByteArray unpack(QByteArray packed, const std::string& method, std::size_t size, const std::string& where) {
    if (method.empty())
        return packed;
    QByteArray bytes(qsizetype(size), 0);
    if (method == "zstd") {
        if (ZSTD_decompress(bytes.data(), size, packed.data(), std::size_t(packed.size())) == size)
            return bytes;
    } else if (method == "zlib" || method == "gzip") {
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = uInt(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = uInt(size);
        constexpr int eitherHeader = 32;
        const bool done = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
        inflateEnd(&stream);
        if (done)
            return bytes;
    } else {
        fail(where, "its compression is \"" + method + "\", and should be zlib, gzip or zstd");
    }
    fail(where, "its tiles are damaged, or are not as many as its size says");
}

std::vector<Gid> gidsOf(const Json& layer, const Json& data, std::size_t count, const std::string& where) {
    std::vector<Gid> gids;
    if (data.is_array()) {
        for (const Json& value : data)
            gids.push_back(gidOf(value, where));
    } else if (text(layer, "encoding") == "base64") {
        const QByteArray bytes = unpack(QByteArray::fromBase64(QByteArray::fromStdString(textOf(data))),
                                        text(layer, "compression"), count * sizeof(Gid), where);
        gids.resize(std::size_t(bytes.size()) / sizeof(Gid));
        qFromLittleEndian<Gid>(bytes.data(), std::ssize(gids), gids.data());
    } else {
        const QString list = QString::fromStdString(textOf(data));
        for (const QStringView word : list.tokenize(u','))
            if (const QStringView digits = word.trimmed(); !digits.isEmpty())
                gids.push_back(digits == u"0" ? 0 : gidOf(digits.toString().toStdString(), where));
    }
    return gids;
}

}  // namespace

Gid gidOf(const Json& value, const std::string& where) {
    bool valid = true;
    const qlonglong gid = value.is_number_integer()
                              ? value.get<qlonglong>()
                              : QByteArray::fromStdString(textOf(value)).toLongLong(&valid);
    if (!valid || gid < INT32_MIN || gid > UINT32_MAX)
        fail(where, fmt::format("\"{}\" is not the number of a tile", textOf(value).substr(0, 20)));
    return Gid(gid);
}

std::vector<Cell> readCells(const Json& layer, const std::string& where) {
    std::vector<Cell> cells;
    std::size_t total = 0;
    const auto read = [&](const Json& chunk) {
        const int width = whole(chunk, "width", where), height = whole(chunk, "height", where);
        const std::size_t count = std::size_t(std::max(width, 0)) * std::size_t(std::max(height, 0));
        if ((total += count) > maxCells)
            fail(where, "it has more than 16 million cells");
        if (textOf(member(chunk, "data")).find_first_not_of(" \t\r\n") == std::string::npos &&
            !member(chunk, "data").is_array())
            return;
        const std::vector<Gid> gids = gidsOf(layer, chunk["data"], count, where);
        if (gids.size() != count)
            fail(where, fmt::format("it has {} tiles, and its size is {}x{}", gids.size(), width, height));
        const QPoint corner(whole(chunk, "x", where), whole(chunk, "y", where));
        for (int i = 0; i < std::ssize(gids); ++i)
            if (const Gid gid = gids[std::size_t(i)]; gid != 0)
                cells.push_back({corner.x() + i % width, corner.y() + i / width, gid});
    };
    if (!layer.contains("chunks"))
        read(layer);
    for (const Json& chunk : member(layer, "chunks"))
        read(chunk);
    return cells;
}

Grid::Grid(const Json& map)
    : orientation_(text(map, "orientation")), renderOrder_(text(map, "renderorder")),
      cells_(whole(map, "width", "the map"), whole(map, "height", "the map")),
      tile_(number(map, "tilewidth", "the map"), number(map, "tileheight", "the map")),
      side_(isHexagonal() ? number(map, "hexsidelength", "the map") : 0),
      infinite_(flag(member(map, "infinite"), false)), staggersColumns_(text(map, "staggeraxis") == "x"),
      staggersEven_(text(map, "staggerindex") == "even") {}

QRectF Grid::box(const Cell& cell) const {
    const double width = tile_.width(), height = tile_.height(), column = cell.column, row = cell.row;
    if (isIsometric())
        return {{(column - row + cells_.height() - 1) * width / 2, (column + row) * height / 2}, tile_};
    if (orientation_ != "staggered" && !isHexagonal())
        return {{column * width, row * height}, tile_};
    const double shift = ((staggersColumns_ ? cell.column : cell.row) % 2 == 0) == staggersEven_ ? 0.5 : 0;
    return {staggersColumns_ ? QPointF(column * (width + side_) / 2, (row + shift) * height)
                             : QPointF((column + shift) * width, row * (height + side_) / 2),
            tile_};
}

QRectF Grid::page() const {
    const int right = cells_.width() - 1, bottom = cells_.height() - 1;
    return infinite_ || cells_.isEmpty()
               ? QRectF()
               : box({}) | box({right, 0}) | box({0, bottom}) | box({right, bottom});
}

QTransform Grid::projection() const {
    if (!isIsometric() || tile_.isEmpty())
        return {};
    const double across = tile_.width() / tile_.height() / 2;
    return {across, 0.5, -across, 0.5, cells_.height() * tile_.width() / 2, 0};
}

void Grid::sort(std::vector<Cell>& cells) const {
    const bool square = orientation_ == "orthogonal";
    const int right = square && renderOrder_.starts_with("left") ? -1 : 1;
    const int down = square && renderOrder_.ends_with("up") ? -1 : 1;
    std::ranges::sort(cells, {}, [&](const Cell& cell) {
        const QRectF place = box(cell);
        return std::pair(down * place.y(), right * place.x());
    });
}

}  // namespace sixiron::tiled
