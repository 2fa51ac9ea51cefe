#pragma once

#include "app/import/import.hpp"
#include "app/import/tiled/cells.hpp"

#include <QImage>

#include <list>

namespace sixiron::tiled {

struct Tile {
    QSizeF size{};   ///< px; empty if its tileset cannot be read.
    QImage image{};  ///< Null if it cannot be read.
    QPointF offset{};
    std::vector<QPainterPath> collision{};  ///< About its top left.
    const Json* about = nullptr;            ///< Its class and properties.
    std::string alignment{};  ///< Which point of it an object's origin is, such as "bottomleft".
    bool fillsCell = false;   ///< It is scaled to the map's grid.
};

/// From a tile's own pixels into `box`, flipped as its gid says.
QTransform flipInto(const QRectF& box, QSizeF size, Gid gid, bool hexagonal = false);

/// Whether the gid's flips swap the tile's width and height.
bool isTransposed(Gid gid);

/// The tiles and pictures that a map uses. Each file is read when it is first needed, and one that cannot be
/// read is listed once.
class Tilesets {
public:
    Tilesets(const FileLoader& load, std::vector<std::string>& leftOut);
    ~Tilesets();

    /// `owner` is the map, or a template in the folder `folder` from the map's. It must outlive this.
    const Tile& tile(const Json& owner, const std::filesystem::path& folder, Gid gid);

    /// The picture that a tileset, a tile or an image layer names. Null if there is none.
    QImage imageOf(const Json& thing, const std::filesystem::path& folder);

private:
    struct Tileset;

    const Tileset& tileset(const Json& entry, const std::filesystem::path& folder);
    Tile readTile(const Tileset& set, int id);

    const FileLoader& load_;
    std::vector<std::string>& leftOut_;
    std::list<Tileset> sets_;
    std::map<std::pair<const Json*, Gid>, Tile> tiles_;
    std::map<std::string, QImage> images_;
};

}  // namespace sixiron::tiled
