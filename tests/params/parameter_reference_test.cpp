#include <gmock/gmock.h>

#include "params/parameter_reference.hpp"
#include "support/files.hpp"

namespace orbitone {
namespace {

TEST(ParameterReference, MatchesTheDocumentationPage) {
    EXPECT_TRUE(readFileContents(ORBITONE_SOURCE_DIR "/docs/parameters.md") == generateParameterReference())
        << "run: orbitone params --markdown > docs/parameters.md";
}

}  // namespace
}  // namespace orbitone
