#include "ui/widgets/file_picker.hpp"

#include "core/detached_task.hpp"
#include "core/text.hpp"
#include "preset/preset_library.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/popups.hpp"
#include "ui/widgets/text_fields.hpp"

namespace orbitone::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxEntryCount = 5000;
constexpr std::array kDialogTitles{"Load preset", "Open audio file", "Open image", "Open 3D model"};

struct ListedEntry {
    std::string name;
    bool isFile = false;
};

struct DirectoryListing {
    std::vector<ListedEntry> entries;  // directories first
    std::string message;
};

DirectoryListing listDirectory(const fs::path& directory, FileKind kind) try {
    DirectoryListing listing;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
        std::error_code ignoredError;
        const std::string name = entry.path().filename().string();
        const bool isFile = !entry.is_directory(ignoredError);
        if (name.starts_with('.') || (isFile && detectFileKind(name) != kind)) continue;
        if (listing.entries.size() == kMaxEntryCount) {
            listing.message = "Too many files to list; type the file's path above.";
            break;
        }
        listing.entries.push_back({name, isFile});
    }
    std::ranges::sort(listing.entries, {}, [](const ListedEntry& entry) {
        return std::pair(entry.isFile, toLowerCase(entry.name));
    });
    if (listing.entries.empty()) listing.message = "No matching files.";
    return listing;
} catch (const fs::filesystem_error& error) {
    return {.message = error.code().message()};
}

/// Lists directories on a detached thread, because a network or USB drive may block indefinitely.
class FileBrowser {
public:
    void open(FileKind kind) {
        kind_ = kind;
        std::error_code ignoredError;
        changeDirectory(directory_.empty() ? fs::current_path(ignoredError) : directory_);
    }

    std::optional<fs::path> draw() {
        if (isReady(pendingListing_)) listing_ = pendingListing_.get();
        std::optional<fs::path> file = drawNavigationBar();
        drawCard(
            "files", {0, 11 * kRowHeight},
            [&] {
                if (!listing_.message.empty()) drawParagraph(listing_.message);
                if (const auto clicked = drawEntries()) file = clicked;
            },
            kBackgroundColour);
        return file;
    }

private:
    void changeDirectory(const fs::path& directory) {
        directory_ = directory.has_filename() ? directory : directory.parent_path();
        listing_ = {};
        pendingListing_ = runDetached([directory, kind = kind_] { return listDirectory(directory, kind); });
    }

    std::optional<fs::path> drawNavigationBar() {
        if (drawButton("Up")) changeDirectory(directory_.parent_path());
        ImGui::SameLine();
        if (kind_ == FileKind::Preset && drawButton("User presets"))
            changeDirectory(getUserPresetDirectory());
        ImGui::SameLine();
        const std::optional<std::string> enteredPath =
            drawTextField("path", directory_.string(), getAvailableWidth());
        if (!enteredPath) return std::nullopt;
        fs::path path = (directory_ / *enteredPath).lexically_normal();
        if (detectFileKind(path) == kind_) return path;
        changeDirectory(path);
        return std::nullopt;
    }

    std::optional<fs::path> drawEntries() {
        std::optional<ListedEntry> clicked;
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(listing_.entries.size())); clipper.Step();) {
            for (int rowIndex = clipper.DisplayStart; rowIndex < clipper.DisplayEnd; ++rowIndex) {
                const ListedEntry& entry = listing_.entries[static_cast<std::size_t>(rowIndex)];
                if (drawListItem(entry.name, false, entry.isFile ? "" : "directory")) clicked = entry;
            }
        }
        if (clicked && clicked->isFile) return directory_ / clicked->name;
        if (clicked) changeDirectory(directory_ / clicked->name);
        return std::nullopt;
    }

    FileKind kind_ = FileKind::Preset;
    fs::path directory_;
    DirectoryListing listing_;
    std::future<DirectoryListing> pendingListing_;
};

}  // namespace

std::optional<fs::path> drawFileButton(std::string_view text, FileKind kind, float width) {
    static FileBrowser browser;  // at most one dialog is open; the directory persists between dialogs
    const char* const title = kDialogTitles.at(static_cast<std::size_t>(kind));
    if (drawButton(text, {width, 0})) {
        browser.open(kind);
        ImGui::OpenPopup(title);
    }
    std::optional<fs::path> file;
    drawDialog(title, 620, [&] {
        file = browser.draw();
        if (drawButton("Cancel") || file) ImGui::CloseCurrentPopup();
        ImGui::SameLine();
        drawLabel("You can also drag and drop a file onto the window.",
                  {kSecondaryTextColour, Font::Small, 1}, getAvailableWidth());
    });
    return file;
}

}  // namespace orbitone::ui
