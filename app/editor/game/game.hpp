#pragma once

#include "app/editor/document/job.hpp"
#include "app/services/export.hpp"

namespace sixiron {

class EditorContext;

/// File > Export, for a disk, a program and the kit.
void installExport(EditorContext& context);

/// The C64 menu: run a hole or the disk in the emulator, verify, and the emulator's command.
void installEmulator(EditorContext& context);

/// Memory, disk blocks and loading time.
void installMeters(EditorContext& context);

/// The planet's colours and patterns, and the user's own pictures.
void installLookPanel(EditorContext& context);

/// A plain-text box for work that went well. It does not block.
void showReport(EditorContext& context, const QString& text, const QString& details);

}  // namespace sixiron
