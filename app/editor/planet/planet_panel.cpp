#include "app/editor/canvas/swatches.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/planet/constant_row.hpp"
#include "app/editor/planet/planet.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/playability.hpp"
#include "core/course/materials.hpp"
#include "core/course/project_file.hpp"
#include "core/course/solid_materials.hpp"
#include "core/course/words.hpp"
#include "core/terrain/constants.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QProxyStyle>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

namespace sixiron {
namespace {

double downToHundredths(double value) {
    return std::floor(value * 100 + 1e-9) / 100;
}

QString in256ths(int value) {
    return QString("%1/256 = %2").arg(value).arg(value / 256.0, 0, 'f', 4);
}

/// Gravity, drag, wind, friction and the golfer's strength.
class ConstantsPage : public QWidget {
public:
    ConstantsPage(Document& document, QWidget* report) : document_(document), presets_(new QComboBox) {
        presets_->setObjectName("preset");
        presets_->setFocusPolicy(Qt::StrongFocus);
        presets_->setPlaceholderText("Choose a real world…");
        presets_->setToolTip("Sets the true gravity, a drag for its air, no wind and a friction of 1.");
        for (const PlanetPreset& preset : planetPresets())
            presets_->addItem(QString("%1, %2 m/s²").arg(preset.name.data()).arg(preset.gravity, 0, 'f', 2));
        connect(presets_, &QComboBox::activated, this, [this](int index) {
            document_.editPlanet("Apply Preset", [index](Planet& planet) {
                planet = withPreset(planet, planetPresets()[std::size_t(index)]);
            });
        });

        gravity_ = makeRow({"Gravity", " m/s²", {gravityRange.min, 30}, "m/s²"}, &Planet::gravity);
        drag_ = makeRow({"Drag", " 1/s", {0, 3}, "Linear, 1/s"}, &Planet::drag);
        wind_ = makeRow({"Wind", " m/s²", {-10, 10}, "m/s², to the right"}, &Planet::wind);
        friction_ =
            makeRow({"Friction", "", {0, 4}, "Scales the friction of every material."}, &Planet::friction);
        strength_ = new ConstantRow(document, {"Strength", " m/s", strengthRange, "m/s at full power"},
                                    [this](double value, Step step) { setStrength(value, step); });
        scope_->setObjectName("strengthScope");
        scope_->setAccessibleName("Whose strength is changed");
        scope_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        scope_->addItems({"Strength is the project's", "Strength is this planet's own"});
        connect(scope_, &QComboBox::activated, this, [this](int own) {
            const double now = strengthOn(document_.planet(), document_.project());
            document_.editPlanet(
                own != 0 ? "Give Planet Its Own Strength" : "Use the Project's Strength",
                [&](Planet& planet) { planet.strength = own != 0 ? std::optional(now) : std::nullopt; });
        });

        layOut(
            *this, {6, 6, 6, 6},
            columnOf({presets_, gravity_, drag_, wind_, friction_, strength_, scope_, sharers_, report, {}},
                     4));
        for (const auto signal : {&Document::changed, &Document::holeSwitched})
            connect(&document, signal, this, &ConstantsPage::display);
        display();
    }

private:
    ConstantRow* makeRow(const ConstantRow::Info& info, double Planet::*constant) {
        return new ConstantRow(document_, info,
                               [this, constant, name = "Change " + info.name](double value, Step step) {
                                   document_.editPlanet(
                                       name, [&](Planet& planet) { planet.*constant = value; }, step);
                               });
    }

    void setStrength(double value, Step step) {
        if (document_.planet().strength)
            document_.editPlanet(
                "Change Planet's Strength", [value](Planet& planet) { planet.strength = value; }, step);
        else
            document_.edit(
                "Change Project's Strength", [value](Project& project) { project.strength = value; }, step);
    }

    /// What else a change of strength reaches.
    QString describeSharers() const {
        const Project& project = document_.project();
        if (document_.planet().strength)
            return QString("No other planet changes. The project's is %1 m/s.").arg(project.strength);
        std::vector<std::string> others;
        for (std::size_t i = 0; i < project.planets.size(); ++i)
            if (i != document_.current().planet && !project.planets[i].strength)
                others.push_back(project.planets[i].name);
        if (others.empty())
            return "No other planet uses it.";
        return QString::fromStdString(
            "Changing it also changes every hole on " +
            (others.size() == 1 ? quote(others[0]) : counted(others.size(), "other planet")) + ".");
    }

    void display() {
        const Planet& planet = document_.planet();
        const auto presets = planetPresets();
        const auto same = std::find_if(presets.begin(), presets.end(), [&](const PlanetPreset& preset) {
            return preset.gravity == planet.gravity && preset.drag == planet.drag && planet.wind == 0 &&
                   planet.friction == 1;
        });
        presets_->setCurrentIndex(same == presets.end() ? -1 : int(same - presets.begin()));

        const Constants baked = bakeConstants(planet, document_.project().strength);
        const auto beside = [](Fixed number, double value, const char* unit) {
            return QString("%1 = %2 %3").arg(bytesText(number)).arg(value + 0.0, 0, 'f', 4).arg(unit);
        };
        gravity_->display(planet.gravity, gravityRange,
                          beside(baked.gravity, baked.gravity.toDouble() / accelerationScale, "m/s²"));
        drag_->display(planet.drag, dragRange,
                       beside(baked.drag, -std::log1p(-baked.drag.toDouble()) * framesPerSecond, "1/s"));
        wind_->display(planet.wind, windRange,
                       beside(baked.wind, baked.wind.toDouble() / accelerationScale, "m/s²") +
                           (document_.hole().wind ? ". This hole has its own." : ""));
        scope_->setCurrentIndex(planet.strength ? 1 : 0);
        sharers_->setText(describeSharers());
        strength_->display(
            strengthOn(planet, document_.project()), strengthRange,
            beside(baked.powerStep, baked.powerStep.toDouble() * maxPower / speedScale, "m/s"));
        displayFriction(planet, baked);
    }

    /// The C64 gets only its product with each material's, so the roughest in use sets its limit.
    void displayFriction(const Planet& planet, const Constants& baked) {
        Range allowed = planetFrictionRange;
        QString why;
        for (const std::string& name : solidMaterials(planet))
            if (const std::optional<Material> material = findMaterial(planet, name);
                material && !material->hazard && material->friction * allowed.max > frictionRange.max) {
                allowed.max = downToHundredths(frictionRange.max / material->friction);
                why = " while " + QString::fromStdString(quote(name)) + " is in use";
            }
        const std::vector<Shape>& shapes = document_.hole().shapes;
        const auto ground = std::find_if(shapes.begin(), shapes.end(), [&](const Shape& shape) {
            return !shape.decor &&
                   !findMaterial(planet, shape.material).value_or(Material{.hazard = true}).hazard;
        });
        const std::string name = ground == shapes.end() ? "grass" : ground->material;
        const BakedMaterial example =
            bakeMaterial(name, findMaterial(planet, name).value_or(Material{}), planet.friction, baked);
        friction_->display(planet.friction, allowed,
                           in256ths(example.friction) + " on " + QString::fromStdString(name), why);
    }

    Document& document_;
    QComboBox* presets_;
    ConstantRow* gravity_ = nullptr;
    ConstantRow* drag_ = nullptr;
    ConstantRow* wind_ = nullptr;
    ConstantRow* friction_ = nullptr;
    ConstantRow* strength_ = nullptr;
    QComboBox* scope_ = new WheelShy<QComboBox>;
    QLabel* sharers_ = wrappedLabel("strengthSharers");
};

/// Every material of the planet, and the settings of the chosen one.
class MaterialsPage : public QWidget {
public:
    explicit MaterialsPage(EditorContext& context)
        : context_(context), document_(context.document()),
          table_(makeTable("materials", {"Material", "Restitution", "Friction"})),
          restitution_(makeRow(
              {"Restitution", "", restitutionRange, "The share of the normal speed that a bounce keeps."},
              &MaterialOverride::restitution)),
          friction_(makeRow(
              {"Friction", "", {0, 2}, "Coulomb's coefficient, before the planet's friction scales it."},
              &MaterialOverride::friction)),
          belt_(makeRow({"Belt", " m/s", beltRange,
                         "m/s along the surface. Above 0 it carries a ball on top to the right."},
                        &MaterialOverride::belt)),
          kick_(makeRow({"Kick", " m/s", kickRange, "m/s that a spring adds to every bounce."},
                        &MaterialOverride::kick)),
          hazard_(new QCheckBox("Hazard")), reset_(makeButton("Reset", "", this, [this] { reset(); })),
          newName_(new QLineEdit) {
        for (QWidget* part : friction_->findChildren<QWidget*>())
            part->setObjectName(part->objectName().replace("Friction", "Material friction"));
        for (const int column : {1, 2})
            table_->headerItem()->setToolTip(column, "As it is set, and in the C64's 256ths.");
        table_->setMinimumHeight(150);
        hazard_->setObjectName("hazard");
        hazard_->setToolTip("Touching it costs a stroke.");
        newName_->setObjectName("newMaterial");
        newName_->setPlaceholderText("Name of a new material");
        newName_->setMaxLength(40);

        QLayout* adding = rowOf({{newName_, 1}, makeButton("Add", "", this, [this] { add(); })});
        layOut(
            *this, {6, 6, 6, 6},
            columnOf(
                {{table_, 1}, restitution_, friction_, belt_, kick_, rowOf({{hazard_, 1}, reset_}), adding}));

        connect(newName_, &QLineEdit::returnPressed, this, &MaterialsPage::add);
        connect(hazard_, &QCheckBox::clicked, this, [this](bool on) {
            document_.editPlanet("Change Hazard",
                                 [&](Planet& planet) { planet.materials[chosen_].hazard = on; });
        });
        connect(table_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            if (item)
                chosen_ = item->text(0).toStdString();
            display();
        });
        connect(&document_, &Document::holeChanged, this, &MaterialsPage::display);
        display();
    }

private:
    ConstantRow* makeRow(const ConstantRow::Info& info, std::optional<double> MaterialOverride::*setting) {
        return new ConstantRow(document_, info, [this, setting, name = info.name](double value, Step step) {
            document_.editPlanet(
                QString("Change %1 of %2").arg(name, QString::fromStdString(chosen_)),
                [&](Planet& planet) { planet.materials[chosen_].*setting = value; }, step);
        });
    }

    void display() {
        const Planet& planet = document_.planet();
        const Constants constants = bakeConstants(planet, document_.project().strength);
        const std::vector<std::string> names = materialNames(planet);
        if (!findMaterial(planet, chosen_))
            chosen_ = names.front();
        const QSignalBlocker quiet(table_);
        setRowCount(*table_->invisibleRootItem(), names.size());
        for (int row = 0; const std::string& name : names) {
            QTreeWidgetItem* item = table_->topLevelItem(row++);
            const Material material = findMaterial(planet, name).value();
            const BakedMaterial baked = bakeMaterial(name, material, planet.friction, constants);
            item->setText(0, QString::fromStdString(name));
            item->setIcon(0, swatch(materialColour(planet, name)));
            item->setText(1, material.hazard
                                 ? "hazard"
                                 : QString("%1 · %2/256").arg(material.restitution).arg(baked.restitution));
            item->setText(
                2, material.hazard ? "" : QString("%1 · %2/256").arg(material.friction).arg(baked.friction));
            if (name == chosen_) {
                table_->setCurrentItem(item);
                displayChosen(planet, material, baked);
            }
        }
        fitColumns(*table_);
    }

    void displayChosen(const Planet& planet, const Material& material, const BakedMaterial& baked) {
        const bool scaled = planet.friction > 1;
        restitution_->display(material.restitution, restitutionRange, in256ths(baked.restitution));
        friction_->display(
            material.friction,
            {0, scaled ? downToHundredths(frictionRange.max / planet.friction) : frictionRange.max},
            in256ths(baked.friction) + (planet.friction == 1 ? "" : ", with the planet's"),
            scaled ? QString(" while the planet's friction is %1").arg(planet.friction) : "");
        const auto speed = [](int value) {
            return QString("%1/256 px a frame = %2 m/s")
                .arg(value)
                .arg(value / 256.0 / speedScale, 0, 'f', 3);
        };
        belt_->display(material.belt, beltRange, speed(baked.belt));
        kick_->display(material.kick, kickRange, speed(baked.kick));
        for (ConstantRow* row : {restitution_, friction_, belt_, kick_})
            row->setEnabled(!material.hazard);
        hazard_->setChecked(material.hazard);
        reset_->setText(builtInMaterial(chosen_) ? "Reset" : "Remove");
        reset_->setEnabled(planet.materials.contains(chosen_));
    }

    void reset() {
        const std::vector<std::string> used = materialsInUse(document_.planet());
        const bool own = !builtInMaterial(chosen_);
        if (own && std::count(used.begin(), used.end(), chosen_) != 0)
            return context_.showMessage(QString::fromStdString(quote(chosen_)) +
                                        " stays while a shape on this planet is made of it.");
        document_.editPlanet(own ? "Remove Material" : "Reset Material", [&](Planet& planet) {
            planet.materials.erase(chosen_);
            if (own)
                planet.look.materials.erase(chosen_);
        });
    }

    void add() {
        const std::string name = foldName(newName_->text().toStdString());
        if (name.empty() || name == airName)
            return context_.showMessage("Type a name for the material, other than air.");
        if (!findMaterial(document_.planet(), name)) {
            if (document_.planet().materials.size() + materialNames({}).size() >= maxListLength)
                return context_.showMessage("This planet has no room for another material.");
            const Material usual;
            document_.editPlanet("Add Material", [&](Planet& planet) {
                planet.materials[name] = {usual.restitution, usual.friction};
            });
        }
        chosen_ = name;
        newName_->clear();
        display();
    }

    EditorContext& context_;
    Document& document_;
    std::string chosen_;
    QTreeWidget* table_;
    ConstantRow* restitution_;
    ConstantRow* friction_;
    ConstantRow* belt_;
    ConstantRow* kick_;
    QCheckBox* hazard_;
    QPushButton* reset_;
    QLineEdit* newName_;
};

/// With the style's margins, four tabs would not fit the dock.
class NarrowTabs : public QProxyStyle {
public:
    explicit NarrowTabs(QObject* owner) : QProxyStyle("Fusion") { setParent(owner); }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

}  // namespace

void installPlanet(EditorContext& context, PlaySession& session) {
    LazyPanel* report = makePlayability(context);
    LazyPanel* comparison = makeComparison(context, session);
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setStyle(new NarrowTabs(tabs));
    tabs->setObjectName("planetTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(new ConstantsPage(context.document(), report), "Constants");
    tabs->addTab(new MaterialsPage(context), "Materials");
    LazyPanel* tuning = makeTuning(context);
    tabs->addTab(comparison, "Compare");
    tabs->addTab(tuning, "Tune");

    // The comparison stays on the canvas while the constants are tuned, so it works whichever tab is shown.
    QDockWidget* dock = context.addDock(DockArea::Right, "Planet", tabs);
    for (LazyPanel* panel : {report, comparison})
        QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &LazyPanel::setWatched);
    // A sweep takes every core, so it waits for its own tab. The playability report knows if the dock is
    // seen.
    const auto watchTuning = [=] {
        tuning->setWatched(report->watched() && tabs->currentWidget() == tuning);
    };
    QObject::connect(dock, &QDockWidget::visibilityChanged, tuning, watchTuning);
    QObject::connect(tabs, &QTabWidget::currentChanged, tuning, watchTuning);
    context.addAction(
        Menu::Play,
        {"Tu&ne Planet", "", "", "Sweeps one of the planet's constants, and shows how each hole plays."},
        [=] {
            tabs->setCurrentWidget(tuning);
            dock->show();
            dock->raise();
        });
}

}  // namespace sixiron
