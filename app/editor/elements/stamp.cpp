#include "app/editor/document/gallery.hpp"
#include "app/editor/panels/picture_files.hpp"
#include "app/editor/tools/handles.hpp"
#include "app/editor/tools/tools.hpp"
#include "app/services/named_files.hpp"
#include "app/services/paths.hpp"
#include "c64export/art/hole_picture.hpp"

#include <QImageReader>
#include <QPainter>

namespace sixiron {
namespace {

/// A stamp without its picture still has a place to be picked by.
QRectF boxOf(const Stamp& stamp, const Artwork* artwork) {
    constexpr int lostSide = 16;
    const RgbaImage* image = artwork != nullptr ? artwork->image(stamp.picture) : nullptr;
    const Pixel corner = stampCorner(stamp.at);
    return QRect(corner.x, corner.y, image != nullptr ? image->width : lostSide,
                 image != nullptr ? image->height : lostSide);
}

/// Puts down the picture of the selected stamp, or else of the hole's last.
class StampTool : public BenchTool {
public:
    StampTool(EditorContext& context, Workbench& bench, const PartKind* kind)
        : BenchTool(bench,
                    {"St&amp", "stamp", "Shift+S",
                     "Click to add a picture that the ball never meets. Shift-click to choose another PNG."}),
          context_(context), kind_(kind) {}

    void press(const Pointer& pointer) override {
        pressed_ = true;
        move(pointer);
    }

    void doubleClick(const Pointer&) override {}
    void move(const Pointer& pointer) override { at_ = bench_.snap(pointer.at, pointer); }
    void abort() override {
        at_.reset();
        pressed_ = false;
    }

    void release(const Pointer& pointer) override {
        if (!std::exchange(pressed_, false) || !bench_.hasRoomFor(*kind_))
            return;
        const auto add = [this, at = bench_.snap(pointer.at, pointer)](const std::string& picture) {
            bench_.add("Add Stamp", {.stamps = {centred(picture, at)}});
        };
        if (const Stamp* stamp = model(); stamp != nullptr && !pointer.modifiers.testFlag(Qt::ShiftModifier))
            add(std::string(stamp->picture));
        else
            choosePicture(context_, false, add);
    }

    void paint(QPainter& painter) const override {
        if (!at_ || model() == nullptr)
            return;
        const auto artwork = Gallery::of(bench_.document()).artwork();
        const QRectF box = boxOf(centred(model()->picture, *at_), artwork.get());
        if (const RgbaImage* image = artwork->image(model()->picture)) {
            painter.setOpacity(0.6);
            painter.drawImage(
                box, QImage(image->rgba.data(), image->width, image->height, QImage::Format_RGBA8888));
        }
        paintOutline(painter, box, Qt::white);
    }

private:
    const Stamp* model() const {
        const std::vector<Stamp>& stamps = bench_.hole().stamps;
        const auto selected = indicesOf(bench_.selection(), kind_);
        return stamps.empty() ? nullptr : selected.empty() ? &stamps.back() : &stamps[selected.front()];
    }

    Stamp centred(const std::string& picture, Point at) const {
        Stamp stamp{.picture = picture, .front = model() != nullptr && model()->front};
        const auto known = Gallery::of(bench_.document()).artwork();
        const QSizeF size =
            known->image(picture) != nullptr
                ? boxOf(stamp, known.get()).size()
                : QImageReader(pathText(namedPath(bench_.document().path().parent_path(), picture)), "png")
                      .size();
        const Pixel corner = stampCorner({at.x - size.width() / 2, at.y - size.height() / 2});
        stamp.at = {double(corner.x), double(corner.y)};
        return stamp;
    }

    EditorContext& context_;
    const PartKind* kind_;
    std::optional<Point> at_;
    bool pressed_ = false;
};

void addTools(EditorContext& context, Workbench& bench, const PartKind* kind) {
    context.addTool(std::make_unique<StampTool>(context, bench, kind));
}

void paint(QPainter& painter, const Scene& scene, std::size_t index) {
    const Stamp& stamp = scene.hole.stamps[index];
    if (scene.artwork == nullptr || scene.artwork->image(stamp.picture) != nullptr)
        return;
    const QRectF box = boxOf(stamp, scene.artwork);
    paintOutline(painter, box, hazardColour);
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

/// A click on ground that covers it takes the ground.
QPainterPath body(const Scene& scene, std::size_t index, double) {
    const Stamp& stamp = scene.hole.stamps[index];
    const QRectF box = boxOf(stamp, scene.artwork);
    QPainterPath whole;
    whole.addRect(box);
    const QRect area = box.toRect() & QRect(0, 0, scene.bake.paint.width, screenHeight);
    bool covered = false;
    for (int y = area.top(); !stamp.front && !covered && y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            covered = covered || scene.bake.paint.at(x, y) < Paint::decorBit;
    const QPainterPath seen = covered ? whole.subtracted(groundPath(scene.bake)) : whole;
    return seen.isEmpty() ? whole : seen;
}

}  // namespace

template <>
PartKind describeKind<Stamp>() {
    return {.addTools = addTools, .paint = paint, .body = body};
}

}  // namespace sixiron
