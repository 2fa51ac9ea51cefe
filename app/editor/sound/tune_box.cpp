#include "app/editor/sound/tune_box.hpp"

#include "app/editor/panels/widgets.hpp"
#include "app/services/sounds.hpp"
#include "c64export/audio/preview.hpp"
#include "c64export/audio/tunes.hpp"

#include <QComboBox>

namespace sixiron {
namespace {

Audition auditionOf(const std::shared_ptr<const Tune>& tune) {
    if (!tune)
        return {};
    QString summary = QString("%L1 bytes").arg(tune->block.bytes.size());
    if (tune->seconds > 0)
        summary += QString(", %1 s").arg(tune->seconds, 0, 'f', 0);
    for (const std::string& loss : tune->dropped)
        summary += QString::fromStdString("\nDropped: " + loss);
    return {previewOf(*tune), 0, summary};
}

}  // namespace

// Each item holds its spelling in the project, but for the one that asks for a file. Any other tune comes
// after it.
TuneBox::TuneBox(EditorContext& context, const QString& name, std::function<void(const std::string&)> chosen)
    : SoundBox(context, name), list_(new WheelShy<QComboBox>) {
    list_->setObjectName(name);
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMaxVisibleItems(16);
    list_->addItem(QString(), QVariant(QString("")));
    list_->addItem("none", "none");
    for (const BuiltInTune& tune : builtInTunes()) {
        list_->addItem(QString::fromStdString(tune.name), QString::fromStdString(tune.name));
        list_->setItemData(list_->count() - 1, QString::fromStdString(tune.mood), Qt::ToolTipRole);
    }
    list_->addItem("A .sid or .mid file…");
    row_->insertWidget(0, list_, 1);

    connect(list_, &QComboBox::activated, this, [this, chosen = std::move(chosen)](int index) {
        if (const QVariant tune = list_->itemData(index); tune.isValid())
            return chosen(tune.toString().toStdString());
        list_->setCurrentIndex(current_);
        const std::string file = askForFile("Choose a Tune", "Tunes (*.sid *.mid *.midi)", loadTune);
        if (!file.empty())
            chosen(file);
    });
}

void TuneBox::display(const std::string& tune, std::string_view usual) {
    const QString text = QString::fromStdString(tune);
    const int known = static_cast<int>(builtInTunes().size()) + 3;
    list_->setItemText(0, '(' + QString::fromUtf8(usual) + ')');
    if (list_->count() > known && list_->itemData(known) != text)
        list_->removeItem(known);
    if (list_->findData(text) < 0)
        list_->addItem(text, text);
    current_ = list_->findData(text);
    list_->setCurrentIndex(current_);
    present([name = tune.empty() ? std::string(usual) : tune](const std::filesystem::path& folder) {
        return auditionOf(loadTune(name, folder));
    });
}

}  // namespace sixiron
