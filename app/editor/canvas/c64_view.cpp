#include "app/editor/canvas/c64_view.hpp"

#include "app/editor/document/document.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/services/artwork.hpp"
#include "c64export/art/hole_picture.hpp"

#include <QPainter>

namespace sixiron {

C64View::C64View(Document& document, QWidget* canvas)
    : QObject(canvas), document_(document), canvas_(canvas), job_(new Job(this)) {
    connect(&document, &Document::holeSwitched, this, [this] {
        job_->cancel();
        picture_.reset();
    });
}

void C64View::catchUp() {
    if (job_->running() || (picture_ && source_ == document_.bake()))
        return;
    source_ = document_.bake();
    const auto draw = [hole = document_.hole(), bake = source_,
                       planet = withoutHoles(document_.planet())](const SearchControl&) {
        return std::make_shared<const HolePicture>(drawHole(hole, *bake, planet));
    };
    const auto keep = [this](std::shared_ptr<const HolePicture> picture) {
        picture_ = std::move(picture);
        image_ = {};
        canvas_->update();
    };
    // An older picture of the same hole can stand in for a moment; with none, this one cannot wait.
    picture_ ? job_->start(draw, keep) : keep(draw({}));
}

void C64View::paint(QPainter& painter, PlayMoment moment) {
    catchUp();
    if (std::exchange(moment_, moment) != moment || image_.isNull())
        image_ = toQImage(pixelsOf(pictureAt(*picture_, moment.state, moment.clock)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(0, 0, image_);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {screenPen(Qt::white, 3), screenPen(QColor(255, 0, 80))}) {
        painter.setPen(pen);
        for (const Pixel cell : picture_->clashes)
            painter.drawRect(cell.x, cell.y, cellSize, cellSize);
    }
    painter.restore();
}

}  // namespace sixiron
