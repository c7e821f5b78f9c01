subdir('scenes')
subdir('lessons')
embedded += custom_target('scenes', input: scenes, output: 'scenes.c',
  command: [embed, '@OUTPUT@', 'scene_assets', '@INPUT@'])
embedded += custom_target('lessons', input: lessons, output: 'lessons.c',
  command: [embed, '@OUTPUT@', 'lesson_assets', '@INPUT@'])
