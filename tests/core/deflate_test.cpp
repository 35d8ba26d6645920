#include "core/deflate.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/hash.hpp"

namespace orbitone {
namespace {

TEST(Deflate, OutputIsIndependentOfHeapAddresses) {
    std::vector<std::uint8_t> bytes(3000);
    for (std::size_t index = 0; index < bytes.size(); ++index) bytes[index] = hash(index) % 3;
    std::vector<std::uint8_t> output(getDeflateBound(bytes.size()));
    std::set<std::string> results;
    std::vector<std::string> spacers(10000);
    for (std::string& spacer : spacers) {
        spacer.reserve(20000);
        results.emplace(reinterpret_cast<const char*>(output.data()), deflate(bytes, output));
    }
    ASSERT_EQ(results.size(), 1U);
    std::vector<std::uint8_t> decompressed(bytes.size());
    EXPECT_TRUE(inflate(*results.begin(), decompressed) && decompressed == bytes);
}

}  // namespace
}  // namespace orbitone
