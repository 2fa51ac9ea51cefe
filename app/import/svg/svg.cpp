#include "app/import/colours.hpp"
#include "app/import/drawing.hpp"
#include "app/import/svg/document.hpp"
#include "app/import/svg/paints.hpp"
#include "app/import/svg/renderer.hpp"
#include "core/course/materials.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sixiron {
namespace {

using svg::Painted;
using svg::Thing;

/// With these, the renderer would give pixels in place of outlines.
constexpr auto withoutEffects = "*{filter:none!important;mix-blend-mode:normal!important}";
constexpr auto withNothingHidden = "*{display:inline!important;visibility:visible!important}";

/// An outline, and the element that it is of.
struct Outline {
    QPainterPath path;
    std::size_t thing = 0;
    bool filled = false;
    bool stroked = false;
    bool sky = false;
};

class SvgReader {
public:
    SvgReader(std::string_view bytes, const std::filesystem::path& file)
        : file_(file), document_(svg::readDocument(QByteArray(bytes.data(), std::ssize(bytes)), file)) {}

    Drawing read(const SearchControl& control) {
        drawing_.leftOut = document_.leftOut;
        if (!choosePage())
            return drawing_;
        const QByteArray shown = writeXml(document_.shown), tagged = writeXml(document_.tagged);
        outlines_ = outlinesOf(svg::Renderer(tagged, svg::tagSheet, file_));
        listUndrawn(tagged);
        readElements();
        control.report("reading", -1);

        const svg::Renderer plain(shown, withoutEffects, file_);
        for (const Painted& painted : paintedBy(plain))
            readGround(painted);
        const QSize small = window_.scaled(200, 200, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        if (plain.pixels(small) != svg::Renderer(shown, {}, file_).pixels(small))
            drawing_.leftOut.emplace_back("filters and blend modes: their shapes came in without them");
        drawing_.notes = colours_.notes();
        return drawing_;
    }

private:
    /// The view box; else the size; else all that is drawn, where a percentage is of one screen. False if
    /// empty.
    bool choosePage() {
        const svg::Renderer renderer(writeXml(document_.shown), withoutEffects, file_);
        const QString aspect = document_.shown["preserveAspectRatio"];
        const bool reshaped = renderer.size() && (aspect.contains("none") || aspect.contains("slice"));
        const QRectF screen(0, 0, screenWidth, screenHeight);
        const bool sized = renderer.viewBox() || renderer.size();
        const QRectF ink = sized ? QRectF() : renderer.inkBounds(screen.size());
        const QRectF page = renderer.viewBox() && !reshaped ? *renderer.viewBox()
                            : sized                         ? QRectF({}, *renderer.size())
                                                            : ink | screen;
        drawing_.page = sized || document_.shown["width"].endsWith('%') ? page : ink;
        // Masks are drawn in pixels, so the window has about twice a screen's. A power of two scales exactly.
        const double scale = std::exp2(std::min(
            std::round(std::log2(4.0 * screenWidth * screenHeight / (page.width() * page.height())) / 2),
            std::floor(std::log2(8192 / std::max(page.width(), page.height())))));
        if (page.isEmpty() || !std::isnormal(scale))
            return false;
        window_ = page.size() * scale;
        toPage_ = QTransform(1 / scale, 0, 0, 1 / scale, page.x(), page.y());
        for (svg::Node* root : {&document_.shown, &document_.tagged}) {
            root->attributes["style"] += ";width:100%!important;height:100%!important";
            root->attributes["width"] = root->attributes["height"] = "100%";
            if (!renderer.viewBox())
                root->attributes["viewBox"] = QString::fromStdString(
                    fmt::format("{} {} {} {}", page.x(), page.y(), page.width(), page.height()));
        }
        return true;
    }

    std::vector<Painted> paintedBy(const svg::Renderer& renderer) const {
        std::vector<Painted> all = svg::readPainted(renderer.outlines(window_));
        for (Painted& painted : all) {
            painted.transform *= toPage_;
            for (QPainterPath& clip : painted.clips)
                clip = toPage_.map(clip);
        }
        return all;
    }

    std::vector<Outline> outlinesOf(const svg::Renderer& tagged) const {
        std::vector<Outline> outlines;
        for (const Painted& painted : paintedBy(tagged))
            if (const std::size_t tag = painted.colour.rgb() & RGB_MASK; painted.pen)
                outlines.push_back(
                    {painted.transform.map(painted.path), tag < document_.things.size() ? tag : 0});
        return outlines;
    }

    void listUndrawn(const QByteArray& tagged) {
        const std::vector<Thing>& things = document_.things;
        const auto drawnOf = [&](const std::vector<Outline>& outlines) {
            std::vector<bool> drawn(things.size());
            for (const Outline& outline : outlines)
                drawn[outline.thing] = true;
            return [&things, drawn](std::size_t i) {
                const auto end = drawn.begin() + std::ptrdiff_t(things[i].end);
                return std::find(drawn.begin() + std::ptrdiff_t(i), end, true) != end;
            };
        };
        const auto isDrawn = drawnOf(outlines_);
        std::function<bool(std::size_t)> isHidden;
        for (std::size_t i = 1; i < things.size();) {
            if (isDrawn(i)) {
                ++i;
                continue;
            }
            if (!things[i].optional && (!things[i].isGroup || things[i].end > i + 1)) {
                if (!isHidden)
                    isHidden = drawnOf(outlinesOf(
                        svg::Renderer(tagged, QByteArray(svg::tagSheet) + withNothingHidden, file_)));
                drawing_.leftOut.push_back(isHidden(i)
                                               ? "hidden " + things[i].name
                                               : things[i].name + ": it is off the page, or has no size");
            }
            i = things[i].end;
        }
    }

    void readElements() {
        std::map<std::string, QRectF> marks;
        for (const Outline& outline : outlines_) {
            const Thing& thing = document_.things[outline.thing];
            const QRectF box = outline.path.boundingRect();
            if (thing.marker.empty() && thing.traits.kind)
                addElement(thing.traits, outline.path, box);
            else if (!thing.marker.empty() &&
                     markerOf(outline.thing) == firstMarker(thing.marker, outline.thing))
                marks[thing.marker] |= box;
            else if (!thing.marker.empty())
                drawing_.leftOut.push_back("second marker \"" + thing.marker + '"');
        }
        for (const auto& [marker, box] : marks)
            (marker == "tee" ? drawing_.tee : drawing_.cup) = box.center();
    }

    /// The outermost thing around this one that is the same marker.
    std::size_t markerOf(std::size_t thing) const {
        std::size_t outer = 0;
        while (document_.things[outer].marker.empty() || document_.things[outer].end <= thing)
            ++outer;
        return outer;
    }

    std::size_t firstMarker(const std::string& marker, std::size_t thing) {
        return firstMarkers_.try_emplace(marker, markerOf(thing)).first->second;
    }

    /// What is drawn within the last element, and is of the same word, is a detail of its picture.
    void addElement(const Traits& traits, const QPainterPath& path, const QRectF& box) {
        const std::string name = fmt::format("the {} at {:.0f}, {:.0f}", traits.word, box.left(), box.top());
        const Marked* last = drawing_.elements.empty() ? nullptr : &drawing_.elements.back();
        if (last && last->traits.word == traits.word && last->traits.settings == traits.settings &&
            last->box.contains(box))
            drawing_.leftOut.push_back(name + ": it lies within another, and was taken for a detail of that");
        else
            drawing_.elements.push_back({traits, name, path, box});
    }

    /// Both renderings go in the same order, and an outline is filled once and stroked once at most.
    Outline* outlineOf(const QPainterPath& path, bool stroke) {
        const auto near = [&](const QPainterPath& other, int i) {
            return (QPointF(path.elementAt(i)) - other.elementAt(i)).manhattanLength() < toPage_.m11() / 8;
        };
        for (std::size_t i = next_; i < outlines_.size(); ++i) {
            Outline& outline = outlines_[i];
            bool& taken = stroke ? outline.stroked : outline.filled;
            bool same = !taken && std::abs(outline.path.elementCount() - path.elementCount()) <= 1;
            for (int n = 0; same && n < std::min(outline.path.elementCount(), path.elementCount()); ++n)
                same = near(outline.path, n);
            if (same) {
                next_ = i;
                taken = true;
                return &outline;
            }
        }
        return nullptr;
    }

    /// It comes first, and fills the page or, in blue or white, the top of it.
    bool isSky(const Figure& figure, const QPainterPath& path) const {
        const double inset = drawing_.page.height() / 25;
        QRectF sky = drawing_.page.adjusted(inset, inset, -inset, -inset);
        if (figure.material == "water" || figure.material == "ice")
            sky.setHeight(sky.height() / 2);
        return drawing_.figures.empty() && !figure.stroke && path.contains(sky) &&
               std::ranges::all_of(figure.clips,
                                   [&](const QPainterPath& clip) { return clip.contains(sky); });
    }

    void readGround(const Painted& painted) {
        const QPainterPath path = painted.transform.map(painted.path);
        const QRectF box = path.boundingRect();
        if (!painted.image.isNull())
            return drawing_.leftOut.push_back(
                fmt::format("the image at {:.0f}, {:.0f}", box.left(), box.top()));
        if (!painted.pen && box.isEmpty())
            return;
        Outline unknown;
        Outline* found = outlineOf(path, painted.pen.has_value());
        Outline& outline = found ? *found : unknown;
        const Thing& thing = document_.things[outline.thing];
        if (thing.traits.kind || !thing.marker.empty() || outline.sky)
            return;

        const QColor& colour = painted.colour;
        // Cairo 1.18 makes a shape that fills the page larger than it.
        Figure figure{.path = painted.pen ? painted.path : path,
                      .material = materialOfColour(colour),
                      .name = fmt::format("the {} {} at {:.0f}, {:.0f}", colour.name().toStdString(),
                                          !painted.pen     ? "shape"
                                          : outline.filled ? "border"
                                                           : "line",
                                          std::max(box.left(), 0.0), std::max(box.top(), 0.0)),
                      .traits = thing.traits,
                      .clips = painted.clips,
                      .label = thing.label};
        if (painted.pen)
            figure.stroke = {*painted.pen, painted.transform, outline.filled};
        // A hazard could neither carry nor bounce the ball.
        if ((thing.traits.word == "belt" || thing.traits.word == "spring") &&
            builtInMaterial(figure.material)->hazard)
            figure.material = "rock";
        if (colour.alphaF() < 0.05) {
            drawing_.leftOut.push_back(figure.name + ": it is transparent");
            outline.filled = false;
        } else if (colour.alphaF() < 0.4 && (colour.hsvSaturation() < 40 || colour.value() < 48)) {
            drawing_.leftOut.push_back(figure.name + ": it is faint, and was taken for a shadow or a shine");
        } else if (isSky(figure, path)) {
            drawing_.leftOut.push_back(figure.name + ": it was taken for the sky");
            outline.sky = true;
        } else {
            colours_.add(colour, figure.material);
            drawing_.figures.push_back(std::move(figure));
        }
    }

    std::filesystem::path file_;
    svg::Document document_;
    Drawing drawing_{.clipToPage = true};
    QSizeF window_;
    QTransform toPage_;
    std::vector<Outline> outlines_;
    std::size_t next_ = 0;  ///< Index into outlines_.
    std::map<std::string, std::size_t> firstMarkers_;
    ColourNotes colours_;
};

}  // namespace

ImportedHole importSvg(std::string_view bytes, const ImportTarget& target, const std::filesystem::path& file,
                       const SearchControl& control) {
    return fitDrawing(SvgReader(bytes, file).read(control), target, control);
}

}  // namespace sixiron
