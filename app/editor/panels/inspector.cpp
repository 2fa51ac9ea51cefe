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
    const auto noun = [&](Part part) -> std::string_view {
        const bool many = selection.size() > 1;
        if (part.isPoint())
            return many ? "points" : "point";
        return many && part.kind->table ? part.kind->table->key : part.kind->name;
    };
    const std::string_view first = noun(*selection.begin());
    if (selection.size() == 1)
        return "Selected " + QString::fromUtf8(first);
    const bool alike = std::ranges::all_of(selection, [&](Part part) { return noun(part) == first; });
    return QString("%1 selected %2").arg(selection.size()).arg(alike ? first.data() : "things");
}

QString choiceText(const Field& field, int choice) {
    const QString text = QString("%1 %2").arg(choice).arg(QString::fromUtf8(field.unit)).trimmed();
    return field.unit == "frames" ? text + QString(", %1 s").arg(double(choice) / framesPerSecond, 0, 'f', 1)
                                  : text;
}

/// The texts that a field may hold.
QStringList namesFor(const Field& field, const Document& document) {
    QStringList names;
    if (field.names == Names::Material) {
        names.append(airName.data());
        for (const std::string& name : materialNames(document.planet()))
            names.append(QString::fromStdString(name));
        return names;
    }
    for (const std::string_view look : moverLookNames())
        names.append(QString::fromUtf8(look));
    for (const auto& sprite : document.project().game.sprites)
        if (sprite.first != "flag" && sprite.first != "golfer")
            names.append(QString::fromStdString(sprite.first));
    names.removeDuplicates();
    return names;
}

/// One field of a kind, in all of its elements that are selected.
template <class Value>
struct Setting {
    Workbench& bench;
    const PartKind* kind;
    std::size_t place;  ///< Among the kind's fields.
    Field usual;        ///< Of a new element.

    QString label() const { return QString::fromUtf8(usual.label); }
    QString name() const { return QString("%1.%2").arg(kind->name.data(), usual.key.data()); }
    std::vector<std::size_t> selected() const { return indicesOf(bench.selection(), kind); }
    std::function<bool()> shown() const {
        return [*this] { return !selected().empty(); };
    }

    /// That of the first.
    Value get() const {
        return *std::get<Value*>(kind->table->fields(bench.hole(), selected().front())[place].value);
    }

    void set(const Value& value, Step step = Step::Own) const {
        bench.reshape(
            label(),
            [&](Hole& hole) {
                for (const std::size_t index : selected())
                    *std::get<Value*>(kind->table->fields(hole, index)[place].value) = value;
            },
            step);
    }
};

/// A form whose rows each know how to show the document, and how to edit it.
class Inspector : public QWidget {
public:
    explicit Inspector(Workbench& workbench)
        : bench_(workbench), document_(workbench.document()), form_(new QFormLayout(this)) {
        form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        addGame();
        addHole();
        addPlace();
        for (const PartKind& kind : partKinds())
            if (kind.table)
                addFields(kind);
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
    QRectF bounds() const { return boundsOf(pointsOf(hole(), bench_.selection())); }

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

    QLineEdit* addText(const QString& label, const QString& name, Shown shown,
                       std::function<std::string()> get, std::function<void(const std::string&)> set) {
        auto* field = new QLineEdit;
        addRow(label, name, field, std::move(shown), [field, get = std::move(get)] {
            if (const QString text = QString::fromStdString(get()); text != field->text())
                field->setText(text);
        });
        connect(field, &QLineEdit::textEdited, this,
                [set = std::move(set)](const QString& text) { set(text.toStdString()); });
        return field;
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

    void addGame() {
        addHeading([] { return "Game"; });
        for (const auto& entry : {std::pair("Title", &Project::title), std::pair("Author", &Project::author)})
            addText(
                entry.first, QString(entry.first).toLower(), {},
                [this, entry] { return document_.project().*entry.second; },
                [this, entry](const std::string& text) {
                    document_.edit(
                        entry.first, [&](Project& project) { project.*entry.second = text; }, Step::Merge);
                });
    }

    void addHole() {
        addHeading([this] { return QString("Hole %1").arg(document_.holeNumber()); });
        addText(
            "Name", "holeName", {}, [this] { return hole().name; },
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

    void addFields(const PartKind& kind) {
        // Kinds share labels, so in a mixed selection each says whose rows follow.
        QLabel* caption = plainLabel(QString::fromUtf8(kind.table->key));
        caption->setForegroundRole(QPalette::PlaceholderText);
        addRow(
            {}, {}, caption,
            [this, &kind] {
                const std::size_t own = indicesOf(bench_.selection(), &kind).size();
                return own > 0 && own < ownersOf(bench_.selection()).size();
            },
            [] {});
        for (std::size_t place = 0; const Field& field : kind.table->defaults()) {
            const auto add = [&]<class Value>(Value*) {
                if constexpr (!std::is_same_v<Value, std::vector<Point>>)
                    addField(Setting<Value>{bench_, &kind, place, field})
                        ->setToolTip(QString::fromUtf8(field.help));
            };
            if (!field.label.empty())
                std::visit(add, field.value);
            ++place;
        }
    }

    QWidget* addField(const Setting<bool>& flag) {
        auto* box = new QCheckBox(flag.label());
        box->setFocusPolicy(Qt::TabFocus);
        addRow({}, flag.name(), box, flag.shown(), [=] { box->setChecked(flag.get()); });
        connect(box, &QCheckBox::clicked, this, [=](bool on) { flag.set(on); });
        return box;
    }

    template <class Value>
    QWidget* addAmount(const Setting<Value>& setting, const QString& part, std::function<double()> get,
                       std::function<Value(double)> with) {
        NumberField* field = addNumber(setting.label() + part, setting.name() + part, setting.usual.range,
                                       std::is_same_v<Value, int> ? 0 : 2, setting.shown(), std::move(get),
                                       [=](double value) { setting.set(with(value), Step::Merge); });
        field->setSuffix(' ' + QString::fromUtf8(setting.usual.unit));
        return field;
    }

    QWidget* addField(const Setting<double>& number) {
        return addAmount<double>(
            number, {}, [=] { return number.get(); }, std::identity());
    }

    /// A pair with a label is a vector, such as a force.
    QWidget* addField(const Setting<Point>& pair) {
        QWidget* x = addAmount<Point>(
            pair, " x", [=] { return pair.get().x; },
            [=](double value) {
                return Point{value, pair.get().y};
            });
        addAmount<Point>(
            pair, " y", [=] { return pair.get().y; },
            [=](double value) {
                return Point{pair.get().x, value};
            });
        return x;
    }

    QWidget* addField(const Setting<int>& number) {
        if (number.usual.choices.empty())
            return addAmount<int>(
                number, {}, [=] { return number.get(); }, [](double value) { return int(value); });
        QStringList texts;
        for (const int choice : number.usual.choices)
            texts.append(choiceText(number.usual, choice));
        return addChoice(
            number.label(), number.name(), number.shown(), [=] { return texts; },
            [=] { return choiceText(number.usual, number.get()); },
            [=](const QString& text) { number.set(text.section(' ', 0, 0).toInt()); });
    }

    QWidget* addField(const Setting<std::string>& text) {
        if (text.usual.names == Names::Nothing)
            return addText(
                text.label(), text.name(), text.shown(), [=] { return text.get(); },
                [=](const std::string& value) { text.set(value, Step::Merge); });
        return addChoice(
            text.label(), text.name(), text.shown(), [=, this] { return namesFor(text.usual, document_); },
            [=] {
                return QString::fromStdString(text.usual.names == Names::Look ? spriteKey(text.get())
                                                                              : text.get());
            },
            [=](const QString& name) { text.set(name.toStdString()); });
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
