sources += files(
  'browser_film.c',
  'ffmpeg_film.c',
  'ffmpeg_input.c',
  'ffmpeg_log.c',
  'ffmpeg_scan.c',
  'film.c',
  'film_limits.c',
  'frame_times.c',
  'sample_film.c',
)
