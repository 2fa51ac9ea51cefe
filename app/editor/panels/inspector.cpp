#include "app/editor/context.hpp"
#include "app/editor/document/arrange.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/panels/panels.hpp"
#include "app/editor/theme.hpp"
#include "c64export/art/sprites.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTransform>

namespace sixiron {
namespace {

QString describe(const Selection& selection) {
    if (selection.empty())
        return "Nothing selected";
    const auto kindOf = [](Part part) -> QString {
        static const char* const names[] = {"shape", "mover", "peg", "tee", "cup"};
        return part.isPoint() ? "point" : names[static_cast<int>(part.kind)];
    };
    QString kind = kindOf(*selection.begin());
    if (selection.size() == 1)
        return "Selected " + kind;
    for (const Part part : selection)
        if (kindOf(part) != kind)
            kind = "thing";
    return QString("%1 selected %2s").arg(selection.size()).arg(kind);
}

/// A form whose rows each know how to show the document, and how to edit it.
class Inspector : public QWidget {
public:
    explicit Inspector(Workbench& workbench)
        : bench_(workbench), document_(workbench.document()), form_(new QFormLayout(this)) {
        form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        addGame();
        addHole();
        addPlace();
        addShapes();
        addObstacles();
        connect(&document_, &Document::changed, this, &Inspector::refresh);
        connect(&document_, &Document::holeSwitched, this, &Inspector::refresh);
        connect(&bench_, &Workbench::selectionChanged, this, &Inspector::refresh);
        refresh();
    }

private:
    using Shown = std::function<bool()>;

    void refresh() {
        for (const auto& show : refreshers_)
            show();
    }

    const Hole& hole() const { return document_.hole(); }
    std::vector<std::size_t> selected(PartKind kind) const { return indicesOf(bench_.selection(), kind); }
    QRectF bounds() const { return boundsOf(pointsOf(hole(), bench_.selection())); }

    Shown any(PartKind kind) const {
        return [this, kind] { return !selected(kind).empty(); };
    }

    /// The first selected one of the hole's shapes, pegs or movers.
    template <class Item>
    const Item& first(PartKind kind, std::vector<Item> Hole::*list) const {
        return (hole().*list)[selected(kind).front()];
    }

    template <class Item, class Value>
    void setAll(const QString& name, PartKind kind, std::vector<Item> Hole::*list, Value Item::*field,
                const Value& value, Step step = Step::Own) {
        bench_.reshape(
            name,
            [&](Hole& hole) {
                for (const std::size_t index : selected(kind))
                    (hole.*list)[index].*field = value;
            },
            step);
    }

    void addHeading(std::function<QString()> text) {
        QLabel* label = headingLabel();
        label->setContentsMargins(0, form_->rowCount() == 0 ? 0 : 10, 0, 0);
        form_->addRow(label);
        refreshers_.emplace_back([label, text = std::move(text)] { label->setText(text()); });
    }

    void addRow(const QString& label, const QString& name, QWidget* field, Shown shown,
                std::function<void()> show) {
        field->setObjectName(name);
        form_->addRow(label, field);
        refreshers_.emplace_back([this, field, shown = std::move(shown), show = std::move(show)] {
            const bool visible = !shown || shown();
            if (visible == field->isHidden())
                form_->setRowVisible(field, visible);
            if (visible)
                show();
        });
    }

    void addText(const QString& label, const QString& name, std::function<std::string()> get,
                 std::function<void(const std::string&)> set) {
        auto* field = new QLineEdit;
        addRow(label, name, field, {}, [field, get = std::move(get)] {
            if (const QString text = QString::fromStdString(get()); text != field->text())
                field->setText(text);
        });
        connect(field, &QLineEdit::textEdited, this,
                [set = std::move(set)](const QString& text) { set(text.toStdString()); });
    }

    NumberField* addNumber(const QString& label, const QString& name, Range range, int decimals, Shown shown,
                           std::function<double()> get, std::function<void(double)> set) {
        auto* field = new NumberField(range, decimals, decimals == 0 ? "" : " px");
        addRow(label, name, field, shown, [field, get = std::move(get)] { field->display(get()); });
        connect(field, &NumberField::valueChanged, this, [shown, set = std::move(set)](double value) {
            if (!shown || shown())
                set(value);
        });
        return field;
    }

    QComboBox* addChoice(const QString& label, const QString& name, Shown shown,
                         std::function<QStringList()> choices, std::function<QString()> get,
                         std::function<void(const QString&)> set) {
        auto* field = new QComboBox;
        field->setFocusPolicy(Qt::TabFocus);
        field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        addRow(label, name, field, std::move(shown), [=, listed = QStringList()]() mutable {
            QStringList texts = choices();
            if (!texts.contains(get()))
                texts.append(get());
            if (std::exchange(listed, texts) != texts) {
                field->clear();
                field->addItems(texts);
            }
            field->setCurrentText(get());
        });
        connect(field, &QComboBox::textActivated, this, std::move(set));
        return field;
    }

    template <class Item>
    void addFlag(const QString& text, const QString& tip, PartKind kind, std::vector<Item> Hole::*list,
                 bool Item::*flag) {
        auto* box = new QCheckBox(text);
        box->setToolTip(tip);
        box->setFocusPolicy(Qt::TabFocus);
        addRow({}, text.toLower(), box, any(kind), [=, this] { box->setChecked(first(kind, list).*flag); });
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) { setAll(text, kind, list, flag, on); });
    }

    void addGame() {
        addHeading([] { return "Game"; });
        for (const auto& entry : {std::pair("Title", &Project::title), std::pair("Author", &Project::author)})
            addText(
                entry.first, QString(entry.first).toLower(),
                [this, entry] { return document_.project().*entry.second; },
                [this, entry](const std::string& text) {
                    document_.edit(
                        entry.first, [&](Project& project) { project.*entry.second = text; }, Step::Merge);
                });
    }

    void addHole() {
        addHeading([this] { return QString("Hole %1").arg(document_.holeNumber()); });
        addText(
            "Name", "holeName", [this] { return hole().name; },
            [this](const std::string& text) {
                document_.editHole(
                    "Rename Hole", [&](Hole& hole) { hole.name = text; }, Step::Merge);
            });
        addNumber(
            "Par", "par", {0, parRange.max}, 0, {}, [this] { return hole().par.value_or(0); },
            [this](double par) {
                document_.editHole(
                    "Par", [&](Hole& hole) { hole.par = par == 0 ? std::nullopt : std::optional(int(par)); },
                    Step::Merge);
            })
            ->setSpecialValueText("not set");
        addNumber(
            "Screens", "screens", {1, maxScreens}, 0, {}, [this] { return hole().screens; },
            [this](double screens) {
                document_.editHole(
                    "Screens", [&](Hole& hole) { setScreens(hole, int(screens)); }, Step::Merge);
            });
        static const QStringList sides{"out of bounds", "walls"};
        addChoice(
            "Sides", "sides", {}, [] { return sides; }, [this] { return sides[hole().edges == Edges::Wall]; },
            [this](const QString& text) {
                document_.editHole(
                    "Sides", [&](Hole& hole) { hole.edges = text == sides[1] ? Edges::Wall : Edges::Out; });
            });
    }

    void addPlace() {
        addHeading([this] { return describe(bench_.selection()); });
        const auto apply = [this](const QString& name, const QTransform& transform) {
            bench_.reshape(
                name, [&](Hole& hole) { transformParts(hole, bench_.selection(), transform); }, Step::Merge);
        };
        const Shown something = [this] { return !bench_.selection().empty(); };
        addNumber(
            "X", "x", coordinateRange, 2, something, [this] { return bounds().x(); },
            [=, this](double x) { apply("Set X", QTransform::fromTranslate(x - bounds().x(), 0)); });
        addNumber(
            "Y", "y", coordinateRange, 2, something, [this] { return bounds().y(); },
            [=, this](double y) { apply("Set Y", QTransform::fromTranslate(0, y - bounds().y())); });
        const Range sizes{0.5, coordinateRange.max};
        addNumber(
            "Width", "width", sizes, 2, [this] { return bounds().width() > 0; },
            [this] { return bounds().width(); },
            [=, this](double width) {
                apply("Set Width",
                      about(bounds().topLeft(), QTransform::fromScale(width / bounds().width(), 1)));
            });
        addNumber(
            "Height", "height", sizes, 2, [this] { return bounds().height() > 0; },
            [this] { return bounds().height(); },
            [=, this](double height) {
                apply("Set Height",
                      about(bounds().topLeft(), QTransform::fromScale(1, height / bounds().height())));
            });
    }

    void addShapes() {
        constexpr PartKind kind = PartKind::Shape;
        addChoice(
            "Material", "material", any(kind),
            [this] {
                QStringList names{airName.data()};
                for (const std::string& name : materialNames(document_.planet()))
                    names.append(QString::fromStdString(name));
                return names;
            },
            [this] { return QString::fromStdString(first(kind, &Hole::shapes).material); },
            [this](const QString& name) {
                setAll("Material", kind, &Hole::shapes, &Shape::material, name.toStdString());
            });
        addFlag("Smooth", "A curve through the points", kind, &Hole::shapes, &Shape::smooth);
        addFlag("Scenery", "Drawn but never hit", kind, &Hole::shapes, &Shape::decor);
    }

    void addObstacles() {
        addNumber(
            "Peg radius", "pegRadius", radiusRange, 1, any(PartKind::Peg),
            [this] { return first(PartKind::Peg, &Hole::pegs).radius; },
            [this](double radius) {
                setAll("Radius", PartKind::Peg, &Hole::pegs, &Peg::radius, radius, Step::Merge);
            });
        constexpr PartKind kind = PartKind::Mover;
        addNumber(
            "Radius", "moverRadius", radiusRange, 1, any(kind),
            [this] { return first(kind, &Hole::movers).radius; },
            [this](double radius) {
                setAll("Radius", kind, &Hole::movers, &Mover::radius, radius, Step::Merge);
            });
        const auto lap = [](int frames) {
            return QString("%1 frames, %2 s").arg(frames).arg(double(frames) / framesPerSecond, 0, 'f', 1);
        };
        addChoice(
            "Lap", "period", any(kind),
            [=] {
                return QStringList{lap(64), lap(128), lap(256), lap(512), lap(1024)};
            },
            [=, this] { return lap(first(kind, &Hole::movers).period); },
            [this](const QString& text) {
                setAll("Lap", kind, &Hole::movers, &Mover::period, text.section(' ', 0, 0).toInt());
            });
        addChoice(
            "Look", "moverLook", any(kind),
            [this] {
                QStringList looks;
                for (const auto& look : moverLookNames())
                    looks.append(QString::fromStdString(std::string(look)));
                for (const auto& sprite : document_.project().game.sprites)
                    if (sprite.first != "flag" && sprite.first != "golfer")
                        looks.append(QString::fromStdString(sprite.first));
                looks.removeDuplicates();
                return looks;
            },
            [this] { return QString::fromStdString(spriteKey(first(kind, &Hole::movers).look)); },
            [this](const QString& look) {
                setAll("Look", kind, &Hole::movers, &Mover::look, look.toStdString());
            });
        addFlag("Timed", "Each leg of the path takes the same time, whatever its length", kind, &Hole::movers,
                &Mover::timed);
    }

    Workbench& bench_;
    Document& document_;
    QFormLayout* form_;
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace

void installInspector(EditorContext& context, Workbench& workbench) {
    context.addDock(DockArea::Right, "Hole", new Inspector(workbench));
}

}  // namespace sixiron
