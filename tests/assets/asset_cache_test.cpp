#include <gmock/gmock.h>
#include <latch>
#include <map>
#include <thread>

#include "assets/asset_cache.hpp"
#include "core/text_parsing.hpp"
#include "support/input_error.hpp"

namespace orbitone {
namespace {

using testing::ElementsAre;

using Directory = std::map<std::string, std::string>;

/// The source's own file is `directory[""]`. Every read returns a new copy.
AssetSource openDirectory(const Directory& directory) {
    return {"test", [directory](const std::string& relativePath) {
                if (!directory.contains(relativePath)) throw InputError("{} is missing", relativePath);
                return std::make_shared<std::string>(directory.at(relativePath));
            }};
}

/// Decodes a list of relative paths to the concatenation of those files, with `?` for a missing one.
class AssetCache : public testing::Test {
protected:
    std::shared_ptr<const std::string> load(const AssetSource& source, const std::string& options = "") {
        return loadCachedAsset<std::string>(source, options, [&](const AssetSource& file) {
            ++decodeCount;
            auto text = std::make_shared<std::string>();
            for (const std::string& relativePath : splitTokens(*file.read(""))) {
                try {
                    *text += *file.read(relativePath);
                } catch (const InputError&) {
                    *text += '?';
                }
            }
            return text;
        });
    }

    const Directory kFiles{{"", "a b"}, {"a", "1"}, {"b", "2"}};
    std::atomic<int> decodeCount = 0;
};

TEST_F(AssetCache, EqualContentIsDecodedOnceAndFreedWithItsLastUser) {
    auto first = load(openDirectory(kFiles));
    std::vector<std::string> readPaths;
    auto second = load({"other name", [&](const std::string& relativePath) {
                            readPaths.push_back(relativePath);
                            return openDirectory(kFiles).read(relativePath);
                        }});
    EXPECT_EQ(first, second);
    EXPECT_EQ(decodeCount, 1);
    EXPECT_THAT(readPaths, ElementsAre("", "a", "b"));

    const std::weak_ptr<const std::string> asset = first;
    const std::weak_ptr<const std::string> dependency = internFileBytes(std::make_shared<std::string>("1"));
    first.reset();
    EXPECT_FALSE(asset.expired() || dependency.expired());
    second.reset();
    EXPECT_TRUE(asset.expired() && dependency.expired());
    EXPECT_EQ(*load(openDirectory(kFiles)), "12");
    EXPECT_EQ(decodeCount, 2);
}

TEST_F(AssetCache, KeyIncludesReferencedFilesOptionsAndType) {
    const auto original = load(openDirectory(kFiles));
    const Directory incomplete{{"", "a b"}, {"a", "1"}};
    const auto partial = load(openDirectory(incomplete));
    EXPECT_EQ(*partial, "1?");
    EXPECT_EQ(load(openDirectory(incomplete)), partial);
    EXPECT_EQ(*load(openDirectory({{"", "a b"}, {"a", "1"}, {"b", "3"}})), "13");
    EXPECT_EQ(*load(openDirectory({{"", "b a"}, {"a", "1"}, {"b", "2"}})), "21");
    EXPECT_NE(load(openDirectory(kFiles), "other options"), original);
    EXPECT_EQ(*loadCachedAsset<int>(openDirectory(kFiles), "",
                                    [](const AssetSource&) { return std::make_shared<int>(7); }),
              7);
    EXPECT_EQ(load(openDirectory(kFiles)), original);
}

TEST_F(AssetCache, FailedDecodeIsNotCached) {
    const FileBytes bytes = internFileBytes(std::make_shared<std::string>("a b"));
    const auto fail = [](const AssetSource&) -> std::shared_ptr<const void> { throw InputError("corrupt"); };
    EXPECT_EQ(captureInputError([&] { loadCachedAsset<std::string>(openDirectory(kFiles), "", fail); }),
              "corrupt");
    EXPECT_EQ(*load(openDirectory(kFiles)), "12");
}

TEST_F(AssetCache, ConcurrentLoadsDecodeOnce) {
    std::array<std::shared_ptr<const std::string>, 4> assets;
    // The first decode cannot finish before every thread has entered the cache.
    std::latch entered(assets.size());
    const AssetSource source{"test", [&](const std::string& relativePath) {
                                 relativePath.empty() ? entered.count_down() : entered.wait();
                                 return openDirectory(kFiles).read(relativePath);
                             }};
    {
        std::vector<std::jthread> threads;
        threads.reserve(assets.size());
        for (auto& asset : assets) threads.emplace_back([&] { asset = load(source); });
    }
    EXPECT_EQ(decodeCount, 1);
    EXPECT_THAT(assets, testing::Each(assets.front()));
}

}  // namespace
}  // namespace orbitone
