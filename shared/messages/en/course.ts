export const course = {
  'course.sections': 'Ways to learn',
  'course.section.course': 'Course',
  'course.section.drills': 'Drills',
  'course.section.practice': 'Practice',
  'course.section.cost': 'What it costs',
} as const;
