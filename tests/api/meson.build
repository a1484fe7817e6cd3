test('picture', executable('picture', 'picture.c', dependencies: support_dep), suite: 'api')
