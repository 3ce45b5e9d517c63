// The manual agrees with the product.
#include <gmock/gmock.h>

#include <algorithm>

#include "lab/limits.hpp"
#include "lab/preset/reference.hpp"
#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

std::string page_text(const lab::Path& path) { return lab::read_file(source_folder() / path, lab::kMegabyte); }

std::vector<std::string> parts_between(const std::string& page, const std::string& open, const std::string& close) {
  std::vector<std::string> parts;
  for (std::size_t at = page.find(open); at != std::string::npos; at = page.find(open, at)) {
    at += open.size();
    parts.push_back(page.substr(at, page.find(close, at) - at));
  }
  return parts;
}

std::vector<std::string> anchors_in(const std::string& page) {
  std::vector<std::string> anchors = parts_between(text::lower_case(page), "# ", "\n");
  for (std::string& anchor : anchors) {
    std::erase_if(anchor, [](unsigned char letter) { return std::ispunct(letter) != 0 && letter != '-'; });
    std::ranges::replace(anchor, ' ', '-');
  }
  return anchors;
}

TEST(Docs, TheParameterPageIsUpToDate) {
  EXPECT_EQ(page_text("docs/parameters.md"), lab::parameter_reference())
      << "run: kite preset schema --markdown > docs/parameters.md";
}

// .ci/integration builds and runs those.
TEST(Docs, EveryLineOfTheGuidesCodeIsInAnExample) {
  const lab::Path folder = "src/bindings/examples";
  const std::string examples =
      page_text(folder / "minimal.c") + page_text(folder / "own_body.c") + page_text(folder / "CMakeLists.txt");
  for (const char* fence : {"```c\n", "```cmake\n"}) {
    const std::vector<std::string> blocks = parts_between(page_text("docs/library.md"), fence, "```");
    EXPECT_GE(blocks.size(), 2U);
    for (const std::string& line : text::split(text::join(blocks, ""), '\n'))
      EXPECT_NE(examples.find(line), std::string::npos) << line;
  }
}

TEST(Docs, EveryLinkLeadsSomewhere) {
  std::vector<lab::Path> pages{"README.md", "README.zh.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back("docs" / entry.path().filename());
  }
  for (const lab::Path& page : pages) {
    for (const std::string& link : parts_between(page_text(page), "](", ")")) {
      if (link.starts_with("https://")) continue;
      const std::size_t hash = link.find('#');
      const lab::Path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      ASSERT_TRUE(std::filesystem::exists(source_folder() / target)) << page << ": " << link;
      if (hash == std::string::npos) continue;
      EXPECT_THAT(anchors_in(page_text(target)), testing::Contains(link.substr(hash + 1))) << page << ": " << link;
    }
  }
}

}  // namespace
}  // namespace kite::test
