#include "app/editor/context.hpp"
#include "app/editor/document/arrange.hpp"
#include "app/editor/document/geometry.hpp"
#include "app/editor/document/job.hpp"
#include "app/editor/document/switches.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/theme.hpp"
#include "c64export/art/sprites.hpp"
#include "core/analysis/solver.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/course/words.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>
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

QString suffixOf(const Field& field) {
    return field.unit.empty() ? QString() : ' ' + QString::fromUtf8(field.unit);
}

QString choiceText(const Field& field, int choice) {
    const QString text = QString::number(choice) + suffixOf(field);
    return field.unit == "frames" ? text + QString(", %1 s").arg(double(choice) / framesPerSecond, 0, 'f', 1)
                                  : text;
}

/// The texts that a field may hold.
std::vector<std::string> namesFor(Names what, const Document& document) {
    if (what == Names::Material) {
        std::vector<std::string> names = materialNames(document.planet());
        names.emplace(names.begin(), airName);
        return names;
    }
    if (what == Names::Switch) {
        std::vector<std::string> names = switchNames(document.hole());
        names.emplace(names.begin());
        return names;
    }
    if (what == Names::Picture) {
        std::set<std::string> names;
        for (const HoleRef ref : allHoles(document.project()))
            for (const Stamp& stamp : document.project().planets[ref.planet].holes[ref.hole].stamps)
                names.insert(stamp.picture);
        return {names.begin(), names.end()};
    }
    std::vector<std::string> names{""};
    names.insert(names.end(), moverLookNames().begin(), moverLookNames().end());
    for (const auto& [name, file] : document.project().game.sprites)
        if (name != "ball" && name != "flag" && name != "golfer" && std::ranges::count(names, name) == 0)
            names.push_back(name);
    return names;
}

/// The par that a hole without one of its own would be exported with, found once the edits pause.
class AutomaticPar : public QLabel {
public:
    explicit AutomaticPar(Document& document) : document_(document) {
        setObjectName("automaticPar");
        setToolTip("The solver's suggestion. It follows the hole until you set a par.");
        pause_->setSingleShot(true);
        pause_->setInterval(300);
        connect(pause_, &QTimer::timeout, this, &AutomaticPar::solve);
        for (const auto signal : {&Document::changed, &Document::baked})
            connect(&document, signal, this, &AutomaticPar::restart);
        restart();
    }

private:
    void restart() {
        job_->cancel();
        setText("solving…");
        pause_->start();
    }

    void solve() {
        if (document_.hole().par || document_.bakeIsBehind())
            return;
        if (!document_.bake()->playable())
            return setText("none: the hole has errors");
        job_->start(
            [bake = document_.bake()](const SearchControl& control) {
                return solveCached(bake->hole, SolveOptions::quick(), control).suggestedPar;
            },
            [this](std::optional<int> par) {
                const int limit = document_.project().game.strokeLimit;
                setText(par ? QString("now %1").arg(std::min(*par, limit)) : "none found");
            });
    }

    Document& document_;
    Job* job_ = new Job(this);
    QTimer* pause_ = new QTimer(this);
};

/// A value in the document, and how a row gets at it.
template <class Value>
struct Setting {
    QString label;
    QString name;  ///< The widget's object name.
    std::function<Value()> get;
    std::function<void(const Value&, Step)> set;
    QString tip{};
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
    void refresh() {
        for (const auto& show : refreshers_)
            show();
    }

    const Hole& hole() const { return document_.hole(); }
    QRectF bounds() const { return boundsOf(pointsOf(hole(), bench_.selection())); }

    void addHeading(std::function<QString()> text) {
        QLabel* label = headingLabel();
        label->setContentsMargins(0, form_->rowCount() == 0 ? 0 : 10, 0, 0);
        addRow({}, label, [label, text = std::move(text)] { label->setText(text()); });
    }

    /// Without a label the field spans the form.
    void addRow(const std::optional<QString>& label, QWidget* field, std::function<void()> show) {
        label ? form_->addRow(*label, field) : form_->addRow(field);
        refreshers_.emplace_back([this, field, shown = shown_, show = std::move(show)] {
            const bool visible = shown();
            if (visible == field->isHidden())
                form_->setRowVisible(field, visible);
            if (visible)
                show();
        });
    }

    template <class Widget, class Value>
    static Widget* named(Widget* field, const Setting<Value>& setting) {
        field->setObjectName(setting.name);
        field->setToolTip(setting.tip);
        return field;
    }

    void addText(const Setting<std::string>& text) {
        QLineEdit* field = named(new QLineEdit, text);
        addRow(text.label, field, [=] {
            if (const QString now = QString::fromStdString(text.get()); now != field->text())
                field->setText(now);
        });
        connect(field, &QLineEdit::textEdited, this,
                [=](const QString& typed) { text.set(typed.toStdString(), Step::Merge); });
    }

    /// Takes the text once it is whole: on the way there it could be another thing's name, or none.
    void addName(const Setting<std::string>& name) {
        QLineEdit* field = named(new QLineEdit, name);
        addRow(name.label, field, [=] { field->setText(QString::fromStdString(name.get())); });
        connect(field, &QLineEdit::editingFinished, this, [this, field, name, shown = shown_] {
            if (!shown() || !field->isModified())
                return;
            if (const std::string typed = field->text().toStdString(); foldName(typed).empty())
                Q_EMIT bench_.remarked("The name cannot be empty.");
            else
                name.set(typed, Step::Own);
            refresh();
        });
    }

    void addFlag(const Setting<bool>& flag) {
        QCheckBox* box = named(new QCheckBox(flag.label), flag);
        box->setFocusPolicy(Qt::TabFocus);
        addRow("", box, [=] { box->setChecked(flag.get()); });
        connect(box, &QCheckBox::clicked, this, [=](bool on) { flag.set(on, Step::Own); });
    }

    template <class Value>
    NumberField* addNumber(const Setting<Value>& number, Range range, const QString& unit = {}) {
        NumberField* field = named(new NumberField(range, std::is_integral_v<Value> ? 0 : 2, unit), number);
        addRow(number.label, field, [=] { field->display(number.get()); });
        connect(field, &NumberField::valueChanged, this, [number, shown = shown_](double value) {
            if (shown())
                number.set(static_cast<Value>(value), Step::Merge);
        });
        return field;
    }

    template <class Value, class Choices, class Wording>
    void addChoice(const Setting<Value>& setting, Choices choices, Wording wording) {
        QComboBox* field = named(new QComboBox, setting);
        field->setFocusPolicy(Qt::TabFocus);
        field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const auto listed = std::make_shared<std::vector<Value>>();
        addRow(setting.label, field, [=] {
            std::vector<Value> values = choices();
            const QString now = wording(setting.get());
            if (std::ranges::count(values, now, wording) == 0)
                values.push_back(setting.get());
            if (std::exchange(*listed, values) != values) {
                field->clear();
                for (const Value& value : values)
                    field->addItem(wording(value));
            }
            field->setCurrentText(now);
        });
        connect(field, &QComboBox::activated, this,
                [=](int row) { setting.set(Value(listed->at(std::size_t(row))), Step::Own); });
    }

    void addGame() {
        addHeading([] { return "Game"; });
        for (const auto& entry : {std::pair("Title", &Project::title), std::pair("Author", &Project::author)})
            addText({entry.first, QString(entry.first).toLower(),
                     [this, entry] { return document_.project().*entry.second; },
                     [this, entry](const std::string& text, Step step) {
                         document_.edit(
                             entry.first, [&](Project& project) { project.*entry.second = text; }, step);
                     }});
    }

    /// `change(hole, value)` makes the edit, which has the name `undo`.
    template <class Change>
    auto editing(const QString& undo, Change change) {
        return [=, this](const auto& value, Step step) {
            document_.editHole(
                undo, [&](Hole& hole) { change(hole, value); }, step);
        };
    }

    void addHole() {
        addHeading([this] { return QString("Hole %1").arg(document_.holeNumber()); });
        addText({"Name", "holeName", [this] { return hole().name; },
                 editing("Rename Hole", [](Hole& hole, const std::string& name) { hole.name = name; })});
        addNumber<int>(
            {"Par", "par", [this] { return hole().par.value_or(0); },
             editing("Par",
                     [](Hole& hole, int par) { hole.par = par == 0 ? std::nullopt : std::optional(par); })},
            {0, parRange.max})
            ->setSpecialValueText("automatic");
        shown_ = [this] { return !hole().par; };
        addRow("", new AutomaticPar(document_), [] {});
        shown_ = [] { return true; };
        addNumber<int>(
            {"Screens", "screens", [this] { return hole().screens; }, editing("Screens", setScreens)},
            {1, maxScreens});
        addChoice<Edges>(
            {"Sides", "sides", [this] { return hole().edges; },
             editing("Sides", [](Hole& hole, Edges edges) { hole.edges = edges; })},
            [] {
                return std::vector{Edges::Out, Edges::Wall};
            },
            [](Edges edges) { return QString(edges == Edges::Wall ? "walls" : "out of bounds"); });
        addFlag({"Wind of its own", "ownWind", [this] { return hole().wind.has_value(); },
                 editing("Wind",
                         [this](Hole& hole, bool own) {
                             hole.wind = own ? std::optional(document_.planet().wind) : std::nullopt;
                         }),
                 "In place of the planet's"});
        shown_ = [this] { return hole().wind.has_value(); };
        addNumber<double>({"Wind", "holeWind", [this] { return hole().wind.value_or(0); },
                           editing("Wind", [](Hole& hole, double wind) { hole.wind = wind; }),
                           "To the right"},
                          windRange, " m/s²");
        shown_ = [] { return true; };
    }

    void addPlace() {
        addHeading([this] { return describe(bench_.selection()); });
        using Measure = qreal (QRectF::*)() const;
        const auto add = [this](const QString& label, Measure measure, QPointF axis, bool size) {
            const auto get = [=, this] { return (bounds().*measure)(); };
            shown_ = [=, this] { return size ? get() > 0 : !bench_.selection().empty(); };
            const auto set = [=, this](double value, Step step) {
                const QPointF shift = axis * (size ? value / get() - 1 : value - get());
                const QTransform transform =
                    size ? about(bounds().topLeft(), QTransform::fromScale(1 + shift.x(), 1 + shift.y()))
                         : QTransform::fromTranslate(shift.x(), shift.y());
                bench_.reshape(
                    "Set " + label, [&](Hole& hole) { transformParts(hole, bench_.selection(), transform); },
                    step);
            };
            addNumber<double>({label, label.toLower(), get, set},
                              {size ? 0.5 : coordinateRange.min, coordinateRange.max}, " px");
        };
        add("X", &QRectF::x, {1, 0}, false);
        add("Y", &QRectF::y, {0, 1}, false);
        add("Width", &QRectF::width, {1, 0}, true);
        add("Height", &QRectF::height, {0, 1}, true);
    }

    void addFields(const PartKind& kind) {
        const auto selected = [this, &kind] { return indicesOf(bench_.selection(), &kind); };
        // Kinds share labels, so in a mixed selection each says whose rows follow.
        shown_ = [=, this] {
            return !selected().empty() && selected().size() < ownersOf(bench_.selection()).size();
        };
        addRow({}, plainLabel(QString("Of the %1:").arg(kind.table->key.data())), [] {});
        shown_ = [=] { return !selected().empty(); };
        for (std::size_t place = 0; const Field& field : kind.table->defaults()) {
            if (kind.rename && field.key == "name")
                addName(nameOf(kind, place));
            else if (!field.label.empty())
                std::visit([&](auto* usual) { addField(field, settingOf(usual, kind, place)); }, field.value);
            ++place;
        }
    }

    /// Shows the field at this place in the first selected element of the kind, and sets it in all.
    template <class Value>
    Setting<Value> settingOf(const Value*, const PartKind& kind, std::size_t place) {
        const Field field = kind.table->defaults()[place];
        const auto selected = [this, &kind] { return indicesOf(bench_.selection(), &kind); };
        const auto in = [&kind, place](auto& hole, std::size_t index) -> Value& {
            return *std::get<Value*>(kind.table->fields(hole, index)[place].value);
        };
        const auto set = [=, this](const Value& value, Step step) {
            const auto change = [&](Hole& hole) {
                for (const std::size_t index : selected())
                    in(hole, index) = value;
            };
            bench_.reshape(field.label.data(), change, step);
        };
        return {field.label.data(), QString("%1.%2").arg(kind.name.data(), field.key.data()),
                [=, this] { return in(hole(), selected().front()); }, set, QString::fromUtf8(field.help)};
    }

    Setting<std::string> nameOf(const PartKind& kind, std::size_t place) {
        Setting<std::string> name = settingOf<std::string>(nullptr, kind, place);
        name.set = editing("Rename", [this, &kind](Hole& hole, const std::string& text) {
            for (const std::size_t index : indicesOf(bench_.selection(), &kind))
                kind.rename(hole, index, text);
        });
        return name;
    }

    /// Points are dragged.
    void addField(const Field&, const Setting<std::vector<Point>>&) {}
    void addField(const Field&, const Setting<Point>&) {}
    void addField(const Field&, const Setting<std::vector<int>>&) {}

    void addField(const Field&, const Setting<bool>& flag) { addFlag(flag); }

    void addField(const Field& field, const Setting<double>& number) {
        addNumber(number, field.range, suffixOf(field));
    }

    void addField(const Field& field, const Setting<int>& number) {
        if (field.choices.empty())
            addNumber(number, field.range, suffixOf(field));
        else
            addChoice(
                number, [=] { return field.choices; }, [=](int choice) { return choiceText(field, choice); });
    }

    void addField(const Field& field, const Setting<Force>& pair) {
        for (const auto& axis : {std::pair{" x", &Force::x}, {" y", &Force::y}}) {
            const auto set = [=](double value, Step step) {
                Force force = pair.get();
                force.*axis.second = value;
                pair.set(force, step);
            };
            addField(field, Setting<double>{pair.label + axis.first, pair.name + axis.first,
                                            [=] { return pair.get().*axis.second; }, set, pair.tip});
        }
    }

    void addField(const Field& field, const Setting<std::string>& text) {
        if (field.names == Names::Nothing)
            return addText(text);
        addChoice(
            text, [=, this] { return namesFor(field.names, document_); },
            [=](const std::string& name) {
                if (field.names == Names::Switch && name.empty())
                    return QString("(no switch)");
                return field.names == Names::Look && name.empty() ? QString("(usual)")
                                                                  : QString::fromStdString(name);
            });
    }

    Workbench& bench_;
    Document& document_;
    QFormLayout* form_;
    std::function<bool()> shown_ = [] { return true; };  ///< When the rows that are added next are seen.
    std::vector<std::function<void()>> refreshers_;
};

}  // namespace

void installInspector(EditorContext& context, Workbench& workbench) {
    context.addDock(DockArea::Right, "Hole", new Inspector(workbench));
}

}  // namespace sixiron
