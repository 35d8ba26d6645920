#include "runner/run_inputs.hpp"

namespace orbitone {

OutputGuard guardInputs(const std::vector<PresetPtr>& setList, const std::filesystem::path& inputFile) {
    OutputGuard guard;
    guard.addInput(inputFile);
    for (const PresetPtr& preset : setList) {
        guard.addInput(preset->path);
        for (const auto& [id, text] : preset->texts) {
            if (!getParameter(id).descriptor.isFile) continue;
            guard.addInput(text);
            const std::string siblingPrefix = getParameter(id).name + '/';
            for (const auto& [key, bytes] : preset->files) {
                if (key.starts_with(siblingPrefix))
                    guard.addInput(std::filesystem::path(text).parent_path() /
                                   key.substr(siblingPrefix.size()));
            }
        }
    }
    return guard;
}

}  // namespace orbitone
