#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/starter.hpp"
#include "app/editor/game/game.hpp"
#include "app/editor/theme.hpp"
#include "app/services/paths.hpp"
#include "core/course/validate.hpp"
#include "core/course/words.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSettings>
#include <QSpinBox>

namespace sixiron {
namespace {

QString toText(std::string_view text) {
    return QString::fromUtf8(text);
}

/// Asks for the kit's format and its place in memory, and remembers them.
class KitDialog : public QDialog {
public:
    explicit KitDialog(QWidget* parent) : QDialog(parent) {
        setObjectName("kitDialog");
        setWindowTitle("Export Kit");
        for (int index = 0; const ExportFormat& format : exportFormats()) {
            if (format.kind == ExportKind::Kit)
                format_->addItem(toText(format.description), index);
            ++index;
        }
        format_->setObjectName("kitFormat");
        format_->setCurrentIndex(std::max(0, format_->findText(QSettings().value("kit/format").toString())));
        workspace_->setSpecialValueText("After the kit");

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel("The ball's engine and the course, for a C64 program of your own."));
        form->addRow("&Format", format_);
        form->addRow("&Address", address_);
        form->addRow("&Zero page from", zeroPage_);
        form->addRow("&Workspace", workspace_);
        for (QCheckBox* box : {split_, smallTables_, plainOpcodes_})
            form->addRow(box);
        form->addRow(buttons);
    }

    ExportOptions options() const {
        ExportOptions chosen{.format = exportFormats()[format_->currentData().toUInt()],
                             .kit = {.address = address_->value(),
                                     .zeroPage = zeroPage_->value(),
                                     .engine = {!smallTables_->isChecked(), !plainOpcodes_->isChecked()},
                                     .split = split_->isChecked()}};
        if (workspace_->value() != 0)
            chosen.kit.workspace = workspace_->value();
        return chosen;
    }

    void accept() override {
        QSettings settings;
        settings.setValue("kit/format", format_->currentText());
        for (const QSpinBox* field : findChildren<QSpinBox*>())
            settings.setValue(field->objectName(), field->value());
        for (const QCheckBox* box : findChildren<QCheckBox*>())
            settings.setValue(box->objectName(), box->isChecked());
        QDialog::accept();
    }

private:
    static QSpinBox* hexField(const QString& setting, int fallback, int most, int step) {
        auto* field = new QSpinBox;
        field->setObjectName(setting);
        field->setDisplayIntegerBase(16);
        field->setPrefix("$");
        field->setRange(0, most);
        field->setSingleStep(step);
        field->setValue(QSettings().value(setting, fallback).toInt());
        return field;
    }

    static QCheckBox* checkBox(const QString& setting, const QString& text) {
        auto* box = new QCheckBox(text);
        box->setObjectName(setting);
        box->setChecked(QSettings().value(setting).toBool());
        return box;
    }

    QComboBox* format_ = new QComboBox;
    QSpinBox* address_ = hexField("kit/address", KitOptions{}.address, 0xFF00, 0x100);
    QSpinBox* zeroPage_ = hexField("kit/zeroPage", KitOptions{}.zeroPage, 0xFF, 1);
    QSpinBox* workspace_ = hexField("kit/workspace", 0, 0xFF00, 0x100);
    QCheckBox* split_ = checkBox("kit/split", "&Each hole in a file of its own");
    QCheckBox* smallTables_ = checkBox("kit/smallTables", "&Smaller, slower multiply tables");
    QCheckBox* plainOpcodes_ = checkBox("kit/plainOpcodes", "&No unintended opcodes (65C02, 65816)");
};

class Exporter : public QObject {
public:
    explicit Exporter(EditorContext& context)
        : QObject(context.window()), context_(context), job_(context.addJob("Exporting")) {
        connect(&context.document(), &Document::replaced, this, [this] { last_.clear(); });
    }

    void askForKit() {
        auto* dialog = new KitDialog(context_.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { askForFile(dialog->options()); });
        dialog->open();
    }

    void askForFile(const ExportOptions& options) {
        const QString extension = toText(options.format.extension);
        const QString what = toText(options.format.description);
        auto* dialog = new QFileDialog(context_.window(), "Export " + what, proposedName() + extension,
                                       QString("%1 (*%2);;All files (*)").arg(what, extension));
        dialog->setObjectName("exportFile");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(extension);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this, options](const QString& name) { start(options, name); });
        dialog->open();
    }

private:
    /// Without an extension: the last export's, or the project file's.
    QString proposedName() const {
        if (!last_.isEmpty())
            return last_;
        const std::filesystem::path& path = context_.document().path();
        if (path.empty())
            return "golf";
        const std::filesystem::path stem =
            path.stem().extension() == ".golf" ? path.stem().stem() : path.stem();
        return pathText(path.parent_path() / stem);
    }

    void start(ExportOptions options, const QString& name) {
        const std::filesystem::path output = toPath(name);
        last_ = pathText(output.parent_path() / output.stem());
        options.source = context_.document().path();
        job_->start(
            [project = context_.document().snapshot(), options, output](const SearchControl& job) {
                const Export done = prepareExport(withoutPlaceholder(*project), output, options, job);
                job.report("writing", 1);
                return std::pair(done, writeExport(done));
            },
            [this](const std::pair<Export, Kept>& done) { report(done.first, done.second); });
    }

    void report(const Export& done, const Kept& kept) {
        std::string text = describeExport(done) + kept.text;
        std::string details;
        for (const Problem& warning : done.warnings)
            details += describe(warning) + '\n';
        if (!done.warnings.empty())
            text += "\nThe details list " + counted(done.warnings.size(), "warning") + '.';
        showReport(context_, toText(text).trimmed(), toText(details));
    }

    EditorContext& context_;
    Job* job_;
    QString last_;
};

}  // namespace

void showReport(EditorContext& context, const QString& text, const QString& details) {
    auto* box = new QMessageBox(QMessageBox::Information, "Sixiron", {}, QMessageBox::Ok, context.window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDetailedText(details);
    box->open();
}

void installExport(EditorContext& context) {
    auto* exporter = new Exporter(context);
    context.addAction(
        Menu::Transfer,
        {"&Export C64 Disk…", "Ctrl+E", "disk", "Write the whole game as a D64 disk image.", true},
        [exporter] { exporter->askForFile({.format = exportFormat(ExportKind::Disk)}); });
    context.addAction(
        Menu::Transfer,
        {.text = "Export C64 &Program…", .tip = "Write a small game as one file that needs no disk."},
        [exporter] { exporter->askForFile({.format = exportFormat(ExportKind::Program)}); });
    const auto cartridge = [exporter](Cartridge kind) {
        return
            [=] { exporter->askForFile({.format = exportFormat(ExportKind::Cartridge), .cartridge = kind}); };
    };
    context.addAction(
        Menu::Transfer,
        {.text = "Export Easy&Flash Cartridge…", .tip = "Write a CRT file that keeps its scores in flash."},
        cartridge(Cartridge::EasyFlash));
    context.addAction(Menu::Transfer,
                      {.text = "Export &Magic Desk Cartridge…",
                       .tip = "Write a CRT file for a plain ROM, which keeps no scores."},
                      cartridge(Cartridge::MagicDesk));
    context.addAction(
        Menu::Transfer,
        {.text = "Export &Kit…", .tip = "Write the engine and the course for a build of your own."},
        [exporter] { exporter->askForKit(); });
}

}  // namespace sixiron
