#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "c64export/art/hole_picture.hpp"
#include "c64export/art/sprites.hpp"

#include <QImage>

namespace sixiron {

/// All that the C64 shows of a hole, from the bytes that go on the disk. Any thread may make one.
class Portrait {
public:
    Portrait(const Hole& hole, std::shared_ptr<const Bake> bake, const Planet& planet,
             const Artwork& artwork);

    const HolePicture& picture() const { return picture_; }
    const Bake& bake() const { return *bake_; }

    QImage imageAt(PlayMoment moment) const;
    /// The golfer at the tee, the flag and the movers, in the hole's px.
    void paintSprites(QPainter& painter, int clock) const;
    /// Does nothing unless the project has a ball of its own.
    void paintOwnBall(QPainter& painter, Point centre) const;

    /// The whole hole and its sprites, squeezed into `size`.
    QImage thumbnail(QSize size, double density) const;

private:
    std::shared_ptr<const Bake> bake_;
    HolePicture picture_;
    HoleSprites sprites_;
    bool ownBall_ = false;
};

/// Bakes and draws one hole of a project.
QImage renderThumbnail(const Project& project, HoleRef ref, const Artwork& artwork, QSize size,
                       double density);

/// The colours of the cell at a pixel, and those that it lost.
QString describeCell(const Picture& picture, std::span<const LostColours> losses, QPoint at);

/// Outlines the cells that lost colours, in a picture's px.
void paintLosses(QPainter& painter, std::span<const LostColours> losses);

}  // namespace sixiron
