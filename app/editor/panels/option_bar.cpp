#include "app/editor/canvas/canvas.hpp"
#include "app/editor/canvas/swatches.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/theme.hpp"
#include "c64export/art/looks.hpp"
#include "core/course/materials.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace sixiron {
namespace {

constexpr std::size_t maxSwatches = 10;

QString describeMaterial(const Planet& planet, const std::string& name) {
    const std::optional<Material> material = findMaterial(planet, name);
    QString text = QString::fromStdString(name) + ": ";
    if (!material || material->hazard)
        return text + (material ? "a hazard, which costs a stroke" : "cuts what is behind it");
    text += QString("bounce %1, friction %2")
                .arg(material->restitution)
                .arg(material->friction * planet.friction);
    if (material->belt != 0)
        text += QString(", a belt of %1 m/s").arg(material->belt);
    if (material->kick != 0)
        text += QString(", a spring of %1 m/s").arg(material->kick);
    return text;
}

/// A button for each of the planet's first materials, and a list of them all that names the chosen one.
class Palette : public QWidget {
public:
    explicit Palette(Workbench& workbench) : bench_(workbench), list_(new QComboBox) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(2, 0, 6, 0);
        row->setSpacing(0);
        for (std::size_t i = 0; i < maxSwatches; ++i) {
            auto* button = buttons_.emplace_back(new QToolButton);
            button->setCheckable(true);
            button->setAutoRaise(true);
            button->setIconSize({18, 18});
            connect(button, &QToolButton::clicked, this, [this, i] { choose(names_[i]); });
            row->addWidget(button);
        }
        list_->setObjectName("drawMaterial");
        list_->setToolTip("The material that the tools draw with");
        list_->setFocusPolicy(Qt::TabFocus);
        list_->setFixedWidth(84);
        connect(list_, &QComboBox::activated, this,
                [this](int index) { choose(names_[static_cast<std::size_t>(index)]); });
        row->addSpacing(4);
        row->addWidget(list_);
        connect(&bench_.document(), &Document::holeChanged, this, &Palette::refresh);
        connect(&Gallery::of(bench_.document()), &Gallery::reloaded, this, &Palette::refresh);
        refresh();
    }

private:
    void refresh() {
        const Planet& planet = bench_.document().planet();
        std::vector<std::string> names = materialNames(planet);
        names.emplace(names.begin(), airName);
        QStringList tips;
        for (const std::string& name : names)
            tips.append(describeMaterial(planet, name));
        PlanetLook look = resolveLook(planet);
        const auto artwork = Gallery::of(bench_.document()).artwork();
        if (std::exchange(artwork_, artwork) == artwork && look == look_ && tips == tips_)
            return;
        look_ = std::move(look);
        names_ = std::move(names);
        tips_ = tips;
        list_->clear();
        for (const std::string& name : names_)
            list_->addItem(QString::fromStdString(name));
        for (std::size_t i = 0; i < maxSwatches; ++i) {
            buttons_[i]->setVisible(i < names_.size());
            if (i >= names_.size())
                continue;
            buttons_[i]->setIcon(materialSwatch(planet, names_[i], *artwork));
            buttons_[i]->setAccessibleName(QString::fromStdString(names_[i]));
            buttons_[i]->setToolTip(plainTip(tips[static_cast<qsizetype>(i)]));
        }
        const bool known = std::count(names_.begin(), names_.end(), bench_.options.material) != 0;
        choose(known ? bench_.options.material : DrawingOptions().material);
    }

    void choose(const std::string& material) {
        bench_.options.material = material;
        for (std::size_t i = 0; i < std::min(maxSwatches, names_.size()); ++i)
            buttons_[i]->setChecked(names_[i] == material);
        list_->setCurrentText(QString::fromStdString(material));
    }

    Workbench& bench_;
    QComboBox* list_;
    std::vector<QToolButton*> buttons_;
    std::vector<std::string> names_;
    QStringList tips_;
    PlanetLook look_;
    std::shared_ptr<const Artwork> artwork_;
};

}  // namespace

void installOptionBar(EditorContext& context, Workbench& workbench) {
    QToolBar* bar = context.toolBar();
    DrawingOptions& options = workbench.options;
    bar->addWidget(new Palette(workbench));

    const auto addBox = [&](const QString& text, const QString& tip, bool& option) {
        auto* box = new QCheckBox(text);
        box->setObjectName("draw" + text);
        box->setToolTip(tip);
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QCheckBox::toggled, box, [&option](bool on) { option = on; });
        bar->addWidget(box);
    };
    addBox("Smooth", "New polygons and brush strokes are curved", options.smooth);
    addBox("Scenery", "New shapes are drawn but never hit", options.decor);

    const auto addField = [&](const QString& text, const QString& tip, Range range, int& option) {
        auto* field = new NumberField(range, 0);
        field->setObjectName("draw" + text);
        field->setAccessibleName(tip);
        field->setToolTip(tip);
        field->setFixedWidth(48);
        field->setValue(option);
        QObject::connect(field, &NumberField::valueChanged, field, [&context, &option](double value) {
            option = static_cast<int>(value);
            context.canvas().update();
        });
        bar->addWidget(plainLabel("  " + text + " "));
        bar->addWidget(field);
        return field;
    };
    NumberField* size =
        addField("Size", "The brush's width in pixels; a strip is half as deep", {2, 96}, options.size);
    bar->addSeparator();
    addField("Grid", "The grid's step in pixels", {1, 64}, options.grid);
    context.addAction(Menu::Shape, {"Lar&ger Brush", "]"}, [size] { size->setValue(size->value() + 2); });
    context.addAction(Menu::Shape, {"S&maller Brush", "["}, [size] { size->setValue(size->value() - 2); });
}

}  // namespace sixiron
