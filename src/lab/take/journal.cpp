#include "lab/take/journal.hpp"

#include "lab/io/language.hpp"
#include "lab/take/recording_file.hpp"

namespace kite::lab {

bool Journal::catch_up(const Take& take) {
  constexpr int kBlocksAtOnce = 4;
  if (ticks_ == take.size()) return true;
  // Cutting before adding leaves a sound file at every moment; writing over the part-filled block would not.
  std::error_code error;
  if (settled_bytes_ > 0) std::filesystem::resize_file(path_, settled_bytes_, error);
  std::ofstream file(path_, std::ios::binary | (settled_bytes_ > 0 ? std::ios::app : std::ios::trunc));
  const auto write = [&](const std::string& bytes) {
    if (error || !(file << bytes << std::flush)) throw UserError(tr("{}: cannot be written", to_text(path_)));
    return bytes.size();
  };
  if (settled_bytes_ == 0) settled_bytes_ = write(recording_head(take));
  for (int count = 0; count < kBlocksAtOnce && ticks_ < take.size(); ++count) {
    const std::size_t index = ticks_ / kBlockTicks;
    const std::size_t bytes = write(recording_block(take, index));
    ticks_ = std::min(take.size(), (index + 1) * kBlockTicks);
    if (ticks_ % kBlockTicks == 0) settled_bytes_ += bytes;
  }
  return ticks_ == take.size();
}

}  // namespace kite::lab
