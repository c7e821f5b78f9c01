embedded += custom_target('shaders', input: ['canvas.vert', 'shape.frag', 'image.frag',
  'mask.frag'],
  output: 'shaders.c', command: [embed, '@OUTPUT@', 'shader_assets', '@INPUT@'])
