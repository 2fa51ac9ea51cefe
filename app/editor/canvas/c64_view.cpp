#include "app/editor/canvas/c64_view.hpp"

#include "app/editor/document/document.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "core/course/element_kind.hpp"

#include <QPainter>

namespace sixiron {
namespace {

/// Returns whether there were any.
bool dropHidden(Hole& hole) {
    bool found = false;
    for (const ElementKind* kind : elementKinds()) {
        for (std::size_t i = kind->count(hole); i-- > 0;) {
            if (kind->listing(hole, i).hidden) {
                kind->erase(hole, i);
                found = true;
            }
        }
    }
    return found;
}

}  // namespace

C64View& C64View::of(Document& document) {
    auto* view = document.findChild<C64View*>({}, Qt::FindDirectChildrenOnly);
    return view != nullptr ? *view : *new C64View(document);
}

C64View::C64View(Document& document) : QObject(&document), document_(document), job_(new Job(this)) {
    connect(&document, &Document::holeSwitched, this, [this] {
        job_->cancel();
        portrait_.reset();
    });
    connect(&document, &Document::holeChanged, this, &C64View::invalidate);
    // These may bring other pictures.
    connect(&document, &Document::changed, this, &C64View::changed);
    connect(&Gallery::of(document), &Gallery::reloaded, this, &C64View::changed);
}

void C64View::invalidate() {
    stale_ = true;
    Q_EMIT changed();
}

void C64View::showHidden(bool shown) {
    showsHidden_ = shown;
    invalidate();
}

const Portrait& C64View::portrait() {
    const std::shared_ptr<const Artwork> artwork = Gallery::of(document_).artwork();
    stale_ = std::exchange(artwork_, artwork) != artwork || stale_;
    // A drag must not wait for its pictures, and nor must anything for one that is slow to convert.
    const bool later = portrait_ && (document_.dragging() || !document_.hole().picture.empty());
    if (portrait_ && (!stale_ || (later ? job_->running() : document_.bakeIsBehind())))
        return *portrait_;
    stale_ = false;
    Hole shown = document_.hole();
    const bool differs = (!showsHidden_ && dropHidden(shown)) || document_.bakeIsBehind();
    const auto draw = [hole = std::move(shown), baked = differs ? nullptr : document_.bake(),
                       planet = withoutHoles(document_.planet()), strength = document_.project().strength,
                       artwork](const SearchControl&) {
        return std::make_shared<const Portrait>(
            hole, baked ? baked : std::make_shared<const Bake>(bake(hole, planet, strength)), planet,
            *artwork);
    };
    const auto keep = [this](std::shared_ptr<const Portrait> made) {
        portrait_ = std::move(made);
        image_ = {};
    };
    if (later) {
        job_->start(draw, [this, keep](std::shared_ptr<const Portrait> made) {
            keep(std::move(made));
            Q_EMIT changed();
        });
    } else {
        job_->cancel();
        keep(draw({}));
    }
    return *portrait_;
}

void C64View::paint(QPainter& painter, PlayMoment moment) {
    const Portrait& shown = portrait();
    if (std::exchange(moment_, moment) != moment || image_.isNull())
        image_ = shown.imageAt(moment);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.transform().m11() < 1.5);
    painter.drawImage(0, 0, image_);
    shown.paintSprites(painter, moment.clock);
    painter.restore();
}

}  // namespace sixiron
