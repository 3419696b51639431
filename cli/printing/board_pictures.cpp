#include "cli/printing/board_pictures.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <array>

#include "base/input_error.hpp"

namespace lightproof::cli {

std::string draw_grid(const std::vector<std::string>& cells, int width) {
  std::vector<size_t> widths(width);
  for (size_t cell = 0; cell < cells.size(); ++cell)
    widths[cell % width] = std::max(widths[cell % width], cells[cell].size());
  std::string text;
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    const bool last = (cell + 1) % width == 0;
    text += fmt::format("  {:<{}}{}", cells[cell], last ? 1 : widths[cell % width],
                        last && cell + 1 < cells.size() ? "\n" : "");
  }
  return text;
}

std::string draw_cells(const Bits& cells, int width) { return draw_side_by_side({&cells, 1}, width); }

std::string draw_side_by_side(std::span<const Bits> patterns, int width) {
  std::string text;
  for (size_t row = 0; row < patterns[0].size(); row += width) {
    for (const Bits& cells : patterns) {
      text += &cells != patterns.data() ? "   " : row > 0 ? "\n " : " ";
      for (size_t cell = row; cell < row + width; ++cell) text += cells[cell] ? " #" : " .";
    }
  }
  return text;
}

void require_drawable(const LightsBoard& board) {
  if (board.cells() > 100'000'000) throw InputError("--image has a limit of 100,000,000 cells");
}

std::string png_of(const Bits& cells, int width) {
  const size_t height = cells.size() / width;
  const size_t scale = std::max<size_t>(1, 600 / std::max<size_t>(width, height));
  png_image image = {.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(width * scale),
                     .height = static_cast<png_uint_32>(height * scale),
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .flags = PNG_IMAGE_FLAG_FAST,
                     .colormap_entries = 2};
  constexpr std::array<png_byte, 6> kWhiteAndBlack = {255, 255, 255, 0, 0, 0};
  std::vector<png_byte> pixels;
  pixels.reserve(cells.size() * scale * scale);
  for (size_t y = 0; y < image.height; ++y) {
    for (size_t x = 0; x < static_cast<size_t>(width); ++x) {
      for (size_t copy = 0; copy < scale; ++copy) pixels.push_back(cells[y / scale * width + x] ? 1 : 0);
    }
  }
  png_alloc_size_t size =
      pixels.size() / 4 + 4 * static_cast<size_t>(image.height) + 4096;  // a bit a pixel, and room to spare
  std::string file(size, '\0');
  if (!png_image_write_to_memory(&image, file.data(), &size, 0, pixels.data(), 0, kWhiteAndBlack.data())) {
    throw InputError("cannot make the image", static_cast<const char*>(image.message));
  }
  file.resize(size);
  return file;
}

}  // namespace lightproof::cli
